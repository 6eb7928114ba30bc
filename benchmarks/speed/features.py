def features(c):
    pass
