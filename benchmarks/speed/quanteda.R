# From a folder of UTF-8 files to a co-occurrence matrix. Arguments: the folder, the threads.
suppressMessages(library(quanteda))
arguments <- commandArgs(TRUE)
quanteda_options(threads = as.integer(arguments[2]))
files <- list.files(arguments[1], full.names = TRUE)
texts <- vapply(files, function(path) readChar(path, file.size(path), useBytes = TRUE), "")
Encoding(texts) <- "UTF-8"
print(dim(fcm(tokens(texts, remove_punct = TRUE), context = "window", window = 4)))
