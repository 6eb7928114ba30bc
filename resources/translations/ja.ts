<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>assocviewer</name>
    <message>
        <source>Listing the words</source>
        <translation>語を数えています</translation>
    </message>
    <message>
        <source>“{word}” is hidden or not in the corpus.</source>
        <translation>「{word}」は隠されているか、コーパスにありません。</translation>
    </message>
    <message>
        <source>values of {field}</source>
        <translation>「{field}」の値</translation>
    </message>
    <message>
        <source>No p is given: a test needs at least {fewest} {units} on each side, since the words of one are not independent evidence.</source>
        <translation>p値は示しません。同じ出どころの語は互いに独立な証拠にならないため、検定には比べる双方に{units}が{fewest}以上必要です。</translation>
    </message>
    <message>
        <source>{field} has {count:,} values, and at most {most:,} can be compared. Put them in bins, join some, or narrow the corpus.</source>
        <translation>「{field}」には値が{count:,}種類あります。比較できるのは{most:,}種類までです。区間に分けるか、値をまとめるか、文書を絞り込んでください。</translation>
    </message>
    <message>
        <source>There is nothing to compare: {field} makes fewer than two groups here.</source>
        <translation>「{field}」ではグループが2つ以上できないため、比較できません。</translation>
    </message>
    <message>
        <source>documents</source>
        <translation>文書</translation>
    </message>
    <message>
        <source>speakers</source>
        <translation>話者</translation>
    </message>
    <message>
        <source>Too few {units} to test: {groups}.</source>
        <translation>{units}が少ないため検定していません：{groups}。</translation>
    </message>
    <message>
        <source>{name} needs a header, a column that names the documents, and a column of values.</source>
        <translation>{name}には、見出し行と、文書を示す列、値の列が必要です。</translation>
    </message>
    <message>
        <source>{condition} needs numbers or dates on both sides.</source>
        <translation>条件（{condition}）は、属性と値の両方が数値か日付でなければなりません。</translation>
    </message>
    <message>
        <source>{field} holds no dates whose month and day can be told apart.</source>
        <translation>{field}には、月と日を区別できる日付がありません。</translation>
    </message>
    <message>
        <source>“{text}” is not a condition. Write FIELD=VALUE, or use !=, &gt;=, &lt;=, &gt; or &lt;.</source>
        <translation>「{text}」は条件の形になっていません。「属性=値」と書くか、!=、&gt;=、&lt;=、&gt;、&lt;を使ってください。</translation>
    </message>
    <message>
        <source>{field} holds no numbers or dates to bin.</source>
        <translation>{field}には、区切れる数値や日付がありません。</translation>
    </message>
    <message>
        <source>A bin is a number above 0, or year, month or day.</source>
        <translation>区切りには、0より大きい数か、year、month、dayを指定してください。</translation>
    </message>
    <message>
        <source>No document meets {conditions}.</source>
        <translation>条件（{conditions}）に合う文書はありません。</translation>
    </message>
    <message>
        <source>No column of {name} names the documents. Give it a column of file names, such as “{example}”, or one called after a field: {fields}.</source>
        <translation>{name}には、文書を示す列がありません。「{example}」のようなファイル名の列か、属性（{fields}）と同じ名前の列を加えてください。</translation>
    </message>
    <message>
        <source>No document has “{value}” as its {field}. Its values are: {values}</source>
        <translation>{field}が「{value}」の文書はありません。選べる値：{values}</translation>
    </message>
    <message>
        <source>{name} has no row for {count:,} documents.</source>
        <translation>{count:,}件の文書は、{name}に対応する行がありません。</translation>
    </message>
    <message>
        <source>{name} has two different rows for “{value}”.</source>
        <translation>{name}には「{value}」の行が2つあり、内容が食い違っています。</translation>
    </message>
    <message>
        <source>There is no field called {field}. The fields are: {fields}.</source>
        <translation>{field}という属性はありません。選べる属性：{fields}</translation>
    </message>
    <message>
        <source>Counting the words of each document</source>
        <translation>文書ごとに語を数えています</translation>
    </message>
    <message>
        <source>Testing the differences</source>
        <translation>差を検定しています</translation>
    </message>
    <message>
        <source>Left out as no answer: {values}. To keep it, list the values to compare in a condition on {field}.</source>
        <translation>無回答として除いた値：{values}。含めるには、「{field}」の条件に比べる値を並べてください。</translation>
    </message>
    <message>
        <source>None of these groups uses “{word}”.</source>
        <translation>これらのグループでは「{word}」は使われていません。</translation>
    </message>
    <message>
        <source>None of the words in “{text}” is in the corpus.</source>
        <translation>「{text}」の語はどれもコーパスにありません。</translation>
    </message>
    <message>
        <source>Association probabilities used assocviewer&apos;s default weighting, which joins counts, informativeness and the cosines of word vectors (PPMI reduced by SVD, and PPMI by position) learned from this corpus.</source>
        <translation>連想確率には、共起回数、連想情報量、このコーパスから学習した単語ベクトル（SVDで圧縮したPPMIと、位置別のPPMI）のコサインを組み合わせる、assocviewerの標準の重み付けを用いた。</translation>
    </message>
    <message>
        <source>Association probabilities followed equation (14) as printed.</source>
        <translation>連想確率は論文の式（14）のとおりに求めた。</translation>
    </message>
    <message>
        <source>Association probabilities were plain co-occurrence probabilities.</source>
        <translation>連想確率には単純な共起確率を用いた。</translation>
    </message>
    <message>
        <source>In {field}, {values} were joined as “{name}”.</source>
        <translation>{field}の{values}は「{name}」にまとめた。</translation>
    </message>
    <message>
        <source>The corpus (documents: {documents:,}, tokens: {tokens:,}, types: {types:,}) was analysed with assocviewer {version}.</source>
        <translation>コーパス（{documents:,}文書、延べ{tokens:,}語、異なり{types:,}語）をassocviewer {version}で分析した。</translation>
    </message>
    <message>
        <source>Co-occurrence was counted within sentences in a {size}-word window, with {weights}.</source>
        <translation>共起は文の中で{size}語の窓により、{weights}で数えた。</translation>
    </message>
    <message>
        <source>{name} and {count:,} more</source>
        <translation>{name}ほか{count:,}件</translation>
    </message>
    <message>
        <source>These were kept whole: {words}.</source>
        <translation>次の表現は1語として扱った：{words}。</translation>
    </message>
    <message>
        <source>These spellings were merged: {words}.</source>
        <translation>次の表記は統合した：{words}。</translation>
    </message>
    <message>
        <source>These words were left out: {words}.</source>
        <translation>次の語は除外した：{words}。</translation>
    </message>
    <message>
        <source>The word class “{name}” was left out.</source>
        <translation>品詞「{name}」は除外した。</translation>
    </message>
    <message>
        <source>Words with fewer than {least:,} uses were left out.</source>
        <translation>出現回数が{least:,}回未満の語は除外した。</translation>
    </message>
    <message>
        <source>The analysis covered the documents with {conditions}.</source>
        <translation>分析の対象は、{conditions}の文書に限った。</translation>
    </message>
    <message>
        <source>weights of 1/distance</source>
        <translation>距離に反比例する重み</translation>
    </message>
    <message>
        <source>equal weights</source>
        <translation>均等な重み</translation>
    </message>
    <message>
        <source>The documents were cut into passages of about {length} tokens, weighted by tf-idf over the {words:,} commonest content words. Themes were found in the whole corpus as the communities of a network of similar passages (Newman 2004), and refined by spherical k-means (Dhillon and Modha 2001).</source>
        <translation>文書を約{length}語ごとの節に分け、頻度上位{words:,}語の内容語をtf-idfで重み付けした。コーパス全体について、似た節どうしを結んだネットワークのコミュニティをテーマとして抽出し（Newman 2004）、球面k-means法で調整した（Dhillon and Modha 2001）。</translation>
    </message>
    <message>
        <source>Counting the code</source>
        <translation>コードを集計しています</translation>
    </message>
    <message>
        <source>Hidden words helped to group the passages, unless they would have led a theme.</source>
        <translation>隠した語も、テーマの筆頭語になるものを除き、節の分類に用いた。</translation>
    </message>
    <message>
        <source>The code “{name}” counted: {rules}.</source>
        <translation>コード「{name}」の条件は{rules}とした。</translation>
    </message>
    <message>
        <source>Another sense is already called “{name}”.</source>
        <translation>「{name}」という名前の語義はすでにあります。</translation>
    </message>
    <message>
        <source>The uses of this sense are too few or too alike to split.</source>
        <translation>この語義は、用例が少ないか互いに似ているため分割できません。</translation>
    </message>
    <message>
        <source>{name} must be from {low:,} to {high:,}, not {value}.</source>
        <translation>{name}は{low:,}から{high:,}までです。{value}は使えません。</translation>
    </message>
    <message>
        <source>{name} must be one of {choices}, not “{value}”.</source>
        <translation>{name}は{choices}のいずれかです。「{value}」は使えません。</translation>
    </message>
    <message>
        <source>The window must be odd: 9 is a word with 4 to each side.</source>
        <translation>窓の幅は奇数にしてください。9なら中心の語と左右4語ずつです。</translation>
    </message>
    <message>
        <source>These filters would hide every word.</source>
        <translation>この条件ではすべての語が隠れてしまいます。</translation>
    </message>
    <message>
        <source>The documents that meet these conditions hold no word to count.</source>
        <translation>この条件に合う文書には、数える語がありません。</translation>
    </message>
    <message>
        <source>None of the {count:,} files could be read. The first is {name}. {reason}</source>
        <translation>{count:,}個のファイルをどれも読めませんでした。最初のファイルは{name}です。{reason}</translation>
    </message>
    <message>
        <source>Reading and tokenizing</source>
        <translation>読み込みと単語分割</translation>
    </message>
    <message>
        <source>Checking the files</source>
        <translation>ファイルを確認しています</translation>
    </message>
    <message>
        <source>There are no words in {name}.</source>
        <translation>{name}には語がありません。</translation>
    </message>
    <message>
        <source>There are no files in {name}.</source>
        <translation>{name}にはファイルがありません。</translation>
    </message>
    <message>
        <source>Cannot open {name}. {reason}</source>
        <translation>{name}を開けません。{reason}</translation>
    </message>
    <message>
        <source>This word has no neighbours, so the context stays as it was.</source>
        <translation>この語には共起する語がないため、文脈は変わりません。</translation>
    </message>
    <message>
        <source>This word&apos;s meaning shares no word with the context, which stays as it was.</source>
        <translation>この語の意味は文脈と重ならないため、文脈は変わりません。</translation>
    </message>
    <message>
        <source>Counting neighbours</source>
        <translation>共起を数えています</translation>
    </message>
    <message>
        <source>All neighbours of {word}</source>
        <translation>「{word}」の共起の総数</translation>
    </message>
    <message>
        <source>Count expected by chance</source>
        <translation>偶然に期待される回数</translation>
    </message>
    <message>
        <source>Association probability</source>
        <translation>連想確率</translation>
    </message>
    <message>
        <source>Sum of the weights of all associates of {word}</source>
        <translation>「{word}」の連想語の重みの合計</translation>
    </message>
    <message>
        <source>Informativeness of {word}</source>
        <translation>「{word}」の連想情報量</translation>
    </message>
    <message>
        <source>Similarity of the two words&apos; company</source>
        <translation>周囲の語の類似度</translation>
    </message>
    <message>
        <source>Mean of the steps, weighted by the decay</source>
        <translation>減衰で重み付けした各ステップの平均</translation>
    </message>
    <message>
        <source>Sum of the products of the two words&apos; association probabilities</source>
        <translation>2語の連想確率の積の合計</translation>
    </message>
    <message>
        <source>Count of the two words within one window</source>
        <translation>2語が同じ窓に入った回数</translation>
    </message>
    <message>
        <source>All neighbours of all words</source>
        <translation>全語の共起の総数</translation>
    </message>
    <message>
        <source>{cue} with {word}</source>
        <translation>{cue}と{word}</translation>
    </message>
    <message>
        <source>{cue} with other words</source>
        <translation>{cue}と他の語</translation>
    </message>
    <message>
        <source>Other words with {word}</source>
        <translation>他の語と{word}</translation>
    </message>
    <message>
        <source>Other words with other words</source>
        <translation>他の語どうし</translation>
    </message>
    <message>
        <source>Dimensions of the word vectors</source>
        <translation>単語ベクトルの次元数</translation>
    </message>
    <message>
        <source>Frequency of the rarer word</source>
        <translation>少ないほうの語の頻度</translation>
    </message>
    <message>
        <source>Likeness, against chance</source>
        <translation>偶然と比べた近さ</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>結び付き</translation>
    </message>
    <message>
        <source>Similarity of their grammar</source>
        <translation>文法的な使われ方の類似度</translation>
    </message>
    <message>
        <source>For association, the window was widened to {size} words.</source>
        <translation>連想については、窓を{size}語に広げた。</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>類似度</translation>
    </message>
    <message>
        <source>Appeal of {word}</source>
        <translation>「{word}」の想起しやすさ</translation>
    </message>
    <message>
        <source>Appeal of {word}, which is no content word</source>
        <translation>「{word}」（内容語以外）の想起しやすさ</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>対数尤度比</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Entropy of the neighbours of {word}</source>
        <translation>「{word}」の共起分布のエントロピー</translation>
    </message>
    <message>
        <source>The two are of one word class</source>
        <translation>2語の品詞は同じ</translation>
    </message>
    <message>
        <source>The two are of different word classes</source>
        <translation>2語の品詞は異なる</translation>
    </message>
    <message>
        <source>Spread of {word} over the documents</source>
        <translation>「{word}」の文書への広がり</translation>
    </message>
    <message>
        <source>Frequency of {word}</source>
        <translation>「{word}」の頻度</translation>
    </message>
    <message>
        <source>Words in the corpus</source>
        <translation>コーパスの語数</translation>
    </message>
    <message>
        <source>Familiarity of {word}</source>
        <translation>「{word}」のなじみ深さ</translation>
    </message>
    <message>
        <source>Chance of being at {word} after step {t}</source>
        <translation>{t}ステップ目に「{word}」にいる確率</translation>
    </message>
    <message>
        <source>Sum of the squared probabilities of {word}</source>
        <translation>「{word}」の連想確率の2乗和</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>コサイン</translation>
    </message>
    <message>
        <source>PMI</source>
        <translation>相互情報量（PMI）</translation>
    </message>
    <message>
        <source>t-score</source>
        <translation>tスコア</translation>
    </message>
    <message>
        <source>logDice</source>
        <translation>logDice</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Similar words</source>
        <translation>類似語</translation>
    </message>
    <message>
        <source>Comparing meanings</source>
        <translation>意味を比べています</translation>
    </message>
    <message>
        <source>Sorting the uses into senses</source>
        <translation>用例を語義に分けています</translation>
    </message>
    <message>
        <source>Comparing the words&apos; company</source>
        <translation>語の使われ方を比べています</translation>
    </message>
    <message>
        <source>Weighing associations</source>
        <translation>連想の重みを計算しています</translation>
    </message>
    <message>
        <source>There is no sample called {name}. The samples are: {names}.</source>
        <translation>{name}というサンプルはありません。サンプルは次のとおりです：{names}</translation>
    </message>
    <message>
        <source>A harbour town and its hills (Japanese)</source>
        <translation>港町と山（日本語）</translation>
    </message>
    <message>
        <source>Model-written stories, built to show themes and senses. カキ is an oyster by the sea and a persimmon in the hills.</source>
        <translation>テーマと語義を見るために生成AIが書いた物語。「カキ」は、海では貝、山では果物です。</translation>
    </message>
    <message>
        <source>A harbour town and its hills (English)</source>
        <translation>港町と山（英語）</translation>
    </message>
    <message>
        <source>Model-written stories, built to show themes and senses. One bank lends money, and the other edges a river.</source>
        <translation>テーマと語義を見るために生成AIが書いた物語。bankは、海辺では銀行、山では川岸です。</translation>
    </message>
    <message>
        <source>Help-desk notes (Japanese)</source>
        <translation>ヘルプデスクの記録（日本語）</translation>
    </message>
    <message>
        <source>Model-written notes from two desks over six years, built to show trends, and synonyms such as 印刷 and プリント.</source>
        <translation>2つの窓口の6年分の記録。語の増減と、「印刷」「プリント」などの同義語を見るために生成AIが書きました。</translation>
    </message>
    <message>
        <source>Help-desk notes (English)</source>
        <translation>ヘルプデスクの記録（英語）</translation>
    </message>
    <message>
        <source>Model-written notes from two desks over six years, built to show trends, and synonyms such as laptop and notebook.</source>
        <translation>2つの窓口の6年分の記録。語の増減と、laptopとnotebookなどの同義語を見るために生成AIが書きました。</translation>
    </message>
    <message>
        <source>{path} already exists.</source>
        <translation>{path}はすでにあります。</translation>
    </message>
    <message>
        <source>Cannot write {path}: {cause}</source>
        <translation>{path}に書き込めません：{cause}</translation>
    </message>
    <message>
        <source>Cannot replace {path}. If it is open in another program, such as Excel, close it there and try again.</source>
        <translation>{path}を上書きできません。Excelなどで開いている場合は、閉じてからやり直してください。</translation>
    </message>
    <message>
        <source>No pair has been labelled by two people yet.</source>
        <translation>2人がラベルを付けた語対はまだありません。</translation>
    </message>
    <message>
        <source>{path} already exists. --replace overwrites it.</source>
        <translation>{path}はすでにあります。上書きするには--replaceを付けてください。</translation>
    </message>
    <message>
        <source>Give --word twice, once for each word to compare, or --pairs-file. For the words that are like one word, use associates --measure similar.</source>
        <translation>比べる2語をそれぞれ--wordで指定するか、--pairs-fileを使ってください。1語の類似語を探すには、associates --measure similarを使います。</translation>
    </message>
    <message>
        <source>--unit needs --by.</source>
        <translation>--unitには--byが必要です。</translation>
    </message>
    <message>
        <source>Give either --word or --words-file.</source>
        <translation>--wordか--words-fileのどちらかを指定してください。</translation>
    </message>
    <message>
        <source>None of the words in {path} is in the corpus.</source>
        <translation>{path}の語はどれもコーパスにありません。</translation>
    </message>
    <message>
        <source>With --by, give one --word, and no --measure or --steps.</source>
        <translation>--byを使うときは--wordを1つだけ指定し、--measureと--stepsは付けないでください。</translation>
    </message>
    <message>
        <source>{path} has no line with two words.</source>
        <translation>{path}には、語が2つ並んだ行がありません。</translation>
    </message>
    <message>
        <source>End the name {name} with .csv, .xlsx or .jsonl.</source>
        <translation>{name}の拡張子は.csv、.xlsx、.jsonlのいずれかにしてください。</translation>
    </message>
    <message>
        <source>The table has more rows or longer cells than xlsx allows. Use CSV.</source>
        <translation>行数かセルの長さがxlsxの上限を超えています。CSVをお使いください。</translation>
    </message>
    <message>
        <source>Comparing the company of each word</source>
        <translation>語ごとに文脈を比べています</translation>
    </message>
    <message>
        <source>Something unexpected went wrong. You can carry on: your work is saved.</source>
        <translation>予期しないエラーが起きました。作業内容は保存されているので、そのまま続けられます。</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>詳細をコピー</translation>
    </message>
    <message>
        <source>Uses in each of {count} equal stretches of the text. The highest bar is {most:,}.</source>
        <translation>本文を{count}等分した区間ごとの用例数。最大は{most:,}件。</translation>
    </message>
    <message>
        <source>Where the hits fall</source>
        <translation>出現位置の分布</translation>
    </message>
    <message>
        <source>Upright lines divide the documents.</source>
        <translation>縦線は文書の区切り。</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Reset the layout and zoom</source>
        <translation>配置と拡大を元に戻す</translation>
    </message>
    <message>
        <source>“{word}” in the sense “{name}”</source>
        <translation>「{word}」のうち語義「{name}」</translation>
    </message>
    <message>
        <source>Open files or a project</source>
        <translation>ファイルまたはプロジェクトを開く</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>ファイルを追加</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>フォルダーを追加</translation>
    </message>
    <message>
        <source>Save project as</source>
        <translation>プロジェクトに名前を付けて保存</translation>
    </message>
    <message>
        <source>A word was hidden. Undo brings it back.</source>
        <translation>語を隠しました。「元に戻す」で戻せます。</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>クリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>From now on, changes are saved in {path}.</source>
        <translation>今後の変更は{path}に保存されます。</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It implements Mochihashi and Matsumoto&apos;s “Meanings as association” and Toma and Umemura&apos;s mining of related pairs by AIC.</source>
        <translation>MITライセンスのフリーソフトウェアです。持橋・松本「連想としての意味」と、當間・梅村のAICによる関連語対の抽出を実装しています。</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>About assocviewer</source>
        <translation>assocviewerについて</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>作品</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進み具合</translation>
    </message>
    <message>
        <source>Download a work</source>
        <translation>作品をダウンロード</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>ダウンロード済み</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>題名</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>著者</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>入手先</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Download and open</source>
        <translation>ダウンロードして開く</translation>
    </message>
    <message>
        <source>Opens with the paper&apos;s Table 4 ready to replay in the Context pane.</source>
        <translation>論文の表4を「文脈」タブで再現できる状態で開きます。</translation>
    </message>
    <message>
        <source>Once downloaded, a work stays available offline.</source>
        <translation>一度ダウンロードした作品はオフラインでも開けます。</translation>
    </message>
    <message>
        <source>GBK (simplified Chinese)</source>
        <translation>GBK（簡体字中国語）</translation>
    </message>
    <message>
        <source>Big5 (traditional Chinese)</source>
        <translation>Big5（繁体字中国語）</translation>
    </message>
    <message>
        <source>EUC-KR (Korean)</source>
        <translation>EUC-KR（韓国語）</translation>
    </message>
    <message>
        <source>Windows-1250 (Central European)</source>
        <translation>Windows-1250（中央ヨーロッパ）</translation>
    </message>
    <message>
        <source>Windows-1251 (Cyrillic)</source>
        <translation>Windows-1251（キリル文字）</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Which encoding makes the text readable?</source>
        <translation>文字が正しく読める文字コードを選んでください</translation>
    </message>
    <message>
        <source>A table of fields has a row for each file, document or speaker, and a column that names it.</source>
        <translation>属性の表は、ファイル・文書・話者ごとに1行とし、その名前の列を設けてください。</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <translation>グループの名前</translation>
    </message>
    <message>
        <source>Join the ticked values</source>
        <translation>選んだ値を1つにまとめる</translation>
    </message>
    <message>
        <source>Width of the bins</source>
        <translation>区間の幅</translation>
    </message>
    <message>
        <source>Add as a binned field</source>
        <translation>区間に分けた属性を追加</translation>
    </message>
    <message>
        <source>Your changes</source>
        <translation>加えた変更</translation>
    </message>
    <message>
        <source>Join a table of fields…</source>
        <translation>属性の表を読み込む…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Join a table of fields</source>
        <translation>属性の表を読み込む</translation>
    </message>
    <message>
        <source>a year</source>
        <translation>1年</translation>
    </message>
    <message>
        <source>a month</source>
        <translation>1か月</translation>
    </message>
    <message>
        <source>a day</source>
        <translation>1日</translation>
    </message>
    <message>
        <source>The filter lost a condition on what you removed.</source>
        <translation>削除した項目を使う絞り込みの条件を外しました。</translation>
    </message>
    <message>
        <source>Table: {name}</source>
        <translation>表：{name}</translation>
    </message>
    <message>
        <source>Bins: {name}</source>
        <translation>区間：{name}</translation>
    </message>
    <message>
        <source>Corpus: {name} (documents: {documents:,}, words: {tokens:,}).</source>
        <translation>コーパス：{name}（{documents:,}文書、延べ{tokens:,}語）。</translation>
    </message>
    <message>
        <source>Not everything fits. Make the figure larger, or the text smaller.</source>
        <translation>一部が収まっていません。図を大きくするか、文字を小さくしてください。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字の大きさ</translation>
    </message>
    <message>
        <source>Grey, for print without colour</source>
        <translation>グレースケール（白黒印刷用）</translation>
    </message>
    <message>
        <source>Notes under the figure</source>
        <translation>図の下に注を付ける</translation>
    </message>
    <message>
        <source>Fit the height to the chart</source>
        <translation>高さを図に合わせる</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>図の書き出し</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出し</translation>
    </message>
    <message>
        <source>What am I looking at?</source>
        <translation>この画面の見かた</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボード操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Presentation: the next or previous step</source>
        <translation>プレゼンテーション：次へ・前へ</translation>
    </message>
    <message>
        <source>Charts: select a word</source>
        <translation>グラフ：語を選ぶ</translation>
    </message>
    <message>
        <source>Charts: go to the selected word</source>
        <translation>グラフ：選んだ語へ移る</translation>
    </message>
    <message>
        <source>Charts: merge, hide or keep whole</source>
        <translation>グラフ：統合する・隠す・1語にする</translation>
    </message>
    <message>
        <source>Spreading: play or pause</source>
        <translation>活性拡散：再生・一時停止</translation>
    </message>
    <message>
        <source>Spreading: zoom</source>
        <translation>活性拡散：拡大・縮小</translation>
    </message>
    <message>
        <source>Context: move the chosen word</source>
        <translation>文脈：選んだ語を動かす</translation>
    </message>
    <message>
        <source>Context: repeat or delete the chosen word</source>
        <translation>文脈：選んだ語の繰り返し・削除</translation>
    </message>
    <message>
        <source>Pairs: give a label</source>
        <translation>関連語対：ラベルを付ける</translation>
    </message>
    <message>
        <source>Pairs: skip</source>
        <translation>関連語対：保留</translation>
    </message>
    <message>
        <source>Pairs: take the label off</source>
        <translation>関連語対：ラベルを外す</translation>
    </message>
    <message>
        <source>Pairs: undo and redo</source>
        <translation>関連語対：元に戻す・やり直す</translation>
    </message>
    <message>
        <source>Pairs: accept a page of easy pairs</source>
        <translation>関連語対：1ページまとめて承認</translation>
    </message>
    <message>
        <source>Pairs: write a note</source>
        <translation>関連語対：メモを書く</translation>
    </message>
    <message>
        <source>Tables: copy the selected rows</source>
        <translation>表：選んだ行をコピー</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>In the panes</source>
        <translation>各タブ</translation>
    </message>
    <message>
        <source>Files read: {read:,}. Skipped: {skipped:,}.</source>
        <translation>読み込んだファイルは{read:,}件、読み飛ばしたファイルは{skipped:,}件です。</translation>
    </message>
    <message>
        <source>Skipped. {reason}</source>
        <translation>読み飛ばしました。{reason}</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Aozora Bunko</source>
        <translation>青空文庫</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Left out or changed</source>
        <translation>除外・変更した内容</translation>
    </message>
    <message>
        <source>Show all files</source>
        <translation>すべてのファイルを表示</translation>
    </message>
    <message>
        <source>Sheet and columns…</source>
        <translation>シートと列…</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>語の一覧</translation>
    </message>
    <message>
        <source>Automatic steps</source>
        <translation>自動処理</translation>
    </message>
    <message>
        <source>Import report</source>
        <translation>読み込み結果</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>読み直す</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Selected files: {count:,}</source>
        <translation>選択中のファイル：{count:,}件</translation>
    </message>
    <message>
        <source>Nothing was left out.</source>
        <translation>除外した内容はありません。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文書数</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>件数</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>文字数</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Detect the encoding</source>
        <translation>文字コードを自動判定</translation>
    </message>
    <message>
        <source>Japanese and English words</source>
        <translation>日本語と英語の語に分ける</translation>
    </message>
    <message>
        <source>Another language: words as written</source>
        <translation>その他の言語（表記のまま）</translation>
    </message>
    <message>
        <source>Spaces already divide the words</source>
        <translation>空白で分かち書き済み</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>A window of 9 is a word with 4 to each side, within one sentence. With γ = 1, distant associates count as much as direct ones, as in the paper.</source>
        <translation>窓の幅が9なら、同じ文の中の前後4語ずつを数えます。γ = 1では、論文と同じく、遠い連想も直接の連想と同じ重みになります。</translation>
    </message>
    <message>
        <source>Default: chance and rarity discounted</source>
        <translation>標準：偶然の共起と低頻度語を割り引く</translation>
    </message>
    <message>
        <source>Paper: equation (14) as printed</source>
        <translation>論文：式（14）のとおり</translation>
    </message>
    <message>
        <source>Plain counts of neighbours</source>
        <translation>共起回数そのまま</translation>
    </message>
    <message>
        <source>Weighting</source>
        <translation>重み付け</translation>
    </message>
    <message>
        <source>Window, in words</source>
        <translation>窓の幅（語数）</translation>
    </message>
    <message>
        <source>Within the window</source>
        <translation>窓の中の重み</translation>
    </message>
    <message>
        <source>Widen it for association in a small corpus</source>
        <translation>小さなコーパスでは連想の窓を広げる</translation>
    </message>
    <message>
        <source>Weight of each further step, γ</source>
        <translation>1ステップ先の重みγ</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Tick the columns of {name} to analyse. The others become fields, to filter and compare by.</source>
        <translation>{name}のうち、分析する列を選んでください。ほかの列は属性になり、絞り込みや比較に使えます。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>見出し行</translation>
    </message>
    <message>
        <source>Header row: </source>
        <translation>見出し行：</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>見出しなし</translation>
    </message>
    <message>
        <source>Text columns</source>
        <translation>本文の列</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>表を開く</translation>
    </message>
    <message>
        <source>Which columns hold the text?</source>
        <translation>本文はどの列ですか？</translation>
    </message>
    <message>
        <source>On each line, a word and then its other spellings, with commas between.</source>
        <translation>各行に、代表の語とそのほかの表記を読点かコンマで区切って書きます。</translation>
    </message>
    <message>
        <source>One to a line. A hidden word keeps its place in the text, but is not counted.</source>
        <translation>1行に1つ。隠した語は本文中の位置を保ちますが、数えられません。</translation>
    </message>
    <message>
        <source>One to a line. Each is counted as one word.</source>
        <translation>1行に1つ。それぞれを1語として数えます。</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>ファイルから追加…</translation>
    </message>
    <message>
        <source>Undone in a word&apos;s right-click menu. Untick one to take the step again.</source>
        <translation>語の右クリックメニューで取り消した処理です。チェックを外すと、再び自動で処理します。</translation>
    </message>
    <message>
        <source>Compounds</source>
        <translation>複合語</translation>
    </message>
    <message>
        <source>Merged spellings</source>
        <translation>表記の統合</translation>
    </message>
    <message>
        <source>Hidden words</source>
        <translation>隠す語</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>語彙</translation>
    </message>
    <message>
        <source>Suggestions: click to add</source>
        <translation>候補（クリックで追加）</translation>
    </message>
    <message>
        <source>Keep all suggestions whole</source>
        <translation>候補をすべて複合語にする</translation>
    </message>
    <message>
        <source>Lowest frequency</source>
        <translation>最低頻度</translation>
    </message>
    <message>
        <source>Count these parts of speech:</source>
        <translation>数える品詞：</translation>
    </message>
    <message>
        <source>Classes and frequency</source>
        <translation>品詞と頻度</translation>
    </message>
    <message>
        <source>With none of these ticked, you get the dictionary&apos;s short words.</source>
        <translation>すべて外すと、辞書どおりの短い単位で数えます。</translation>
    </message>
    <message>
        <source>These do not apply, since the text&apos;s spaces divide its words.</source>
        <translation>分かち書き済みのテキストには適用されません。</translation>
    </message>
    <message>
        <source>Undone for single words</source>
        <translation>語ごとに取り消した処理</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>すべて解除</translation>
    </message>
    <message>
        <source>{word}: {deed}</source>
        <translation>{word}：{deed}</translation>
    </message>
    <message>
        <source>There are more like these.</source>
        <translation>ほかにも同様の項目があります。</translation>
    </message>
    <message>
        <source>Uses of “{query}”</source>
        <translation>「{query}」の用例</translation>
    </message>
    <message>
        <source>{uses}: {count:,}</source>
        <translation>{uses}：{count:,}件</translation>
    </message>
    <message>
        <source>“{query}” near “{word}”</source>
        <translation>「{word}」の近くにある「{query}」</translation>
    </message>
    <message>
        <source>{uses}, where {where}</source>
        <translation>{uses}（{where}）</translation>
    </message>
    <message>
        <source>Word, phrase, &quot;exact form&quot;, pat*ern or a|b</source>
        <translation>語句、&quot;完全一致&quot;、自然*、猫|犬</translation>
    </message>
    <message>
        <source>Near the word</source>
        <translation>近くにある語</translation>
    </message>
    <message>
        <source>Show fields</source>
        <translation>属性を表示</translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Source and surroundings</source>
        <translation>出典と前後の文章</translation>
    </message>
    <message>
        <source>{uses}, in the sense “{sense}”</source>
        <translation>{uses}のうち語義「{sense}」</translation>
    </message>
    <message>
        <source>Each island is a theme, marked with its share of the text.</source>
        <translation>島はテーマを、数値は本文に占める割合を表す。</translation>
    </message>
    <message>
        <source>{count} themes, each with its share of the text</source>
        <translation>{count}個のテーマと、本文に占める割合</translation>
    </message>
    <message>
        <source>Japanese spellings with the same lemma and reading were counted as the commonest, except for names, most different kanji, and kana that could stand for several words of the corpus.</source>
        <translation>語彙素と読みが同じ表記は最も多い表記に統合した。ただし、固有名詞、漢字が異なるものの大半、コーパス中の複数の語を表しうる仮名表記は除いた。</translation>
    </message>
    <message>
        <source>In text order</source>
        <translation>出現順</translation>
    </message>
    <message>
        <source>By left</source>
        <translation>左の語の順</translation>
    </message>
    <message>
        <source>By right</source>
        <translation>右の語の順</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>語義</translation>
    </message>
    <message>
        <source>Every sense</source>
        <translation>すべての語義</translation>
    </message>
    <message>
        <source>Leave out tables&apos; extra header rows, totals and notes</source>
        <translation>表の追加の見出し行、合計、注記を除く</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words, or a *.</source>
        <translation>一致する箇所がありません。語を減らすか、「*」を使ってみてください。</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>文書</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左文脈</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>語</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右文脈</translation>
    </message>
    <message>
        <source>These documents differ in no field.</source>
        <translation>文書によって値の異なる属性はありません。</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>語を探す</translation>
    </message>
    <message>
        <source>Keep it whole</source>
        <translation>1語として扱う</translation>
    </message>
    <message>
        <source>Show all words</source>
        <translation>すべての語を表示</translation>
    </message>
    <message>
        <source>Also list function words and numbers.</source>
        <translation>助詞などの機能語や数も表示します。</translation>
    </message>
    <message>
        <source>How often each word is used, and in how many documents. Click to sort. Drag the list wider for informativeness (ap).</source>
        <translation>語が使われた回数と、その語を含む文書の数です。クリックで並べ替えます。一覧の幅を広げると連想情報量（ap）も表示されます。</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>Docs</source>
        <translation>文書数</translation>
    </message>
    <message>
        <source>Informativeness (ap)</source>
        <translation>連想情報量（ap）</translation>
    </message>
    <message>
        <source>{word}, also {spellings}</source>
        <translation>{word}別表記：{spellings}</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>語の一覧</translation>
    </message>
    <message>
        <source>Table: {name}…</source>
        <translation>表：{name}…</translation>
    </message>
    <message>
        <source>Figure: {name}…</source>
        <translation>図：{name}…</translation>
    </message>
    <message>
        <source>{size:,} of {total:,} documents</source>
        <translation>{total:,}文書中{size:,}文書</translation>
    </message>
    <message>
        <source>One document</source>
        <translation>1文書</translation>
    </message>
    <message>
        <source>All {total:,} documents</source>
        <translation>全{total:,}文書</translation>
    </message>
    <message>
        <source>Filter…</source>
        <translation>絞り込み…</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>この条件を外す</translation>
    </message>
    <message>
        <source>Kind of condition</source>
        <translation>条件の種類</translation>
    </message>
    <message>
        <source>Show all documents</source>
        <translation>絞り込みを解除</translation>
    </message>
    <message>
        <source>Fields…</source>
        <translation>属性…</translation>
    </message>
    <message>
        <source>Filter the documents</source>
        <translation>文書の絞り込み</translation>
    </message>
    <message>
        <source>Only the ticked values</source>
        <translation>選んだ値のみ</translation>
    </message>
    <message>
        <source>All but the ticked values</source>
        <translation>選んだ値以外</translation>
    </message>
    <message>
        <source>Narrow every pane to some of the documents</source>
        <translation>すべての画面を一部の文書に絞り込みます</translation>
    </message>
    <message>
        <source>From</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Join a table, group values, or make bins</source>
        <translation>表の読み込み、値のグループ化、区間分け</translation>
    </message>
    <message>
        <source>A range</source>
        <translation>範囲で指定</translation>
    </message>
    <message>
        <source>From {value}</source>
        <translation>{value}から</translation>
    </message>
    <message>
        <source>Up to {value}</source>
        <translation>{value}まで</translation>
    </message>
    <message>
        <source>(no value)</source>
        <translation>（値なし）</translation>
    </message>
    <message>
        <source>{field} in steps of {width}</source>
        <translation>{field}（{width}刻み）</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>file</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>title</source>
        <translation>題名</translation>
    </message>
    <message>
        <source>author</source>
        <translation>著者</translation>
    </message>
    <message>
        <source>speaker</source>
        <translation>話者</translation>
    </message>
    <message>
        <source>year</source>
        <translation>年</translation>
    </message>
    <message>
        <source>date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>month</source>
        <translation>月</translation>
    </message>
    <message>
        <source>decade</source>
        <translation>年代</translation>
    </message>
    <message>
        <source>Words that go together form an island, and each island is a theme. Find the one with “{first}”, and the one with “{second}”.</source>
        <translation>一緒に使われる語が島になり、島の一つ一つがテーマです。「{first}」の島と「{second}」の島を探してみましょう。</translation>
    </message>
    <message>
        <source>What are these stories about?</source>
        <translation>この物語は何の話でしょう？</translation>
    </message>
    <message>
        <source>What does “{word}” call to mind?</source>
        <translation>「{word}」から何を連想しますか？</translation>
    </message>
    <message>
        <source>Play down the words that go with everything, and its meaning appears.</source>
        <translation>どこにでも現れる語の重みを下げると、意味が見えてきます。</translation>
    </message>
    <message>
        <source>“{word}” keeps two kinds of company, shown in two colours. Each is a sense, found with no dictionary.</source>
        <translation>「{word}」の周りの語は、2つの色に分かれます。それぞれが、辞書を使わずに見つけた語義です。</translation>
    </message>
    <message>
        <source>Can one word mean two things?</source>
        <translation>1つの語に2つの意味があったら？</translation>
    </message>
    <message>
        <source>How do we know which “{word}” is meant?</source>
        <translation>どちらの「{word}」か、なぜ分かるのでしょう？</translation>
    </message>
    <message>
        <source>Can words be related if they never meet?</source>
        <translation>一度も出会わない語どうしも、つながるでしょうか？</translation>
    </message>
    <message>
        <source>One step from “{start}” lights up only its own neighbours. “{stranger}” is never one of them.</source>
        <translation>「{start}」から1ステップで光るのは、近くに現れる語だけです。「{stranger}」は一度も近くに現れません。</translation>
    </message>
    <message>
        <source>Go on from those, and “{stranger}” lights up, through a neighbour that the two share.</source>
        <translation>もう1ステップ進むと、共通の語を通って「{stranger}」が光ります。</translation>
    </message>
    <message>
        <source>Does the order of words matter?</source>
        <translation>語の順序で意味は変わるでしょうか？</translation>
    </message>
    <message>
        <source>What changed in six years at a help desk?</source>
        <translation>ヘルプデスクの6年間で、何が変わったでしょう？</translation>
    </message>
    <message>
        <source>Divide its notes by year: “{fading}” fades away, and “{rising}” takes its place in 2020.</source>
        <translation>記録を年で分けると、「{fading}」が減り、2020年に「{rising}」と入れ替わります。</translation>
    </message>
    <message>
        <source>Which words mean the same?</source>
        <translation>同じ意味の語はどれでしょう？</translation>
    </message>
    <message>
        <source>Those used in the same surroundings. But if every repetition counts, one set phrase is enough to pair “{first}” with “{second}”.</source>
        <translation>同じ言い回しに入る語です。ただし回数で数えると、決まり文句一つで「{first}」と「{second}」が組になります。</translation>
    </message>
    <message>
        <source>Count each different surrounding only once, and real synonyms lead, such as “{first}” and “{second}”.</source>
        <translation>言い回しの種類で数えると、「{first}」と「{second}」のような本当の同義語が上位に来ます。</translation>
    </message>
    <message>
        <source>From the words before it. Alone, on the left, it has both senses. After “{cue}”, on the right, one takes over.</source>
        <translation>手がかりは前の語です。単独（左）では2つの語義が混ざり、「{cue}」のあと（右）では一方が残ります。</translation>
    </message>
    <message>
        <source>“{first}” comes first and sets the scene, so “{high}” beats “{low}” on the left. The average ignores order.</source>
        <translation>先に来た「{first}」が場面を決めるので、左では「{high}」が「{low}」を上回ります。平均は順序で変わりません。</translation>
    </message>
    <message>
        <source>{reason}</source>
        <translation>{reason}</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>フォルダーを開く…</translation>
    </message>
    <message>
        <source>Open pasted text</source>
        <translation>貼り付けて開く</translation>
    </message>
    <message>
        <source>Download a work…</source>
        <translation>作品をダウンロード…</translation>
    </message>
    <message>
        <source>Open a labelling task…</source>
        <translation>ラベル付けタスクを開く…</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>ファイルを追加…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>フォルダーを追加…</translation>
    </message>
    <message>
        <source>Import report…</source>
        <translation>読み込み結果…</translation>
    </message>
    <message>
        <source>Save project as…</source>
        <translation>プロジェクトに名前を付けて保存…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>表をコピー</translation>
    </message>
    <message>
        <source>Copy method</source>
        <translation>分析方法をコピー</translation>
    </message>
    <message>
        <source>Search the text</source>
        <translation>本文を検索</translation>
    </message>
    <message>
        <source>Filter the documents…</source>
        <translation>文書の絞り込み…</translation>
    </message>
    <message>
        <source>Hide this word</source>
        <translation>この語を隠す</translation>
    </message>
    <message>
        <source>Vocabulary…</source>
        <translation>語彙…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>次のステップ</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>前のステップ</translation>
    </message>
    <message>
        <source>All words, not only content words</source>
        <translation>内容語以外の語も表示</translation>
    </message>
    <message>
        <source>Cancel or leave the presentation</source>
        <translation>中止・プレゼンテーションを終了</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>ツアーを見る</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近の作業</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Default preset</source>
        <translation>標準の設定</translation>
    </message>
    <message>
        <source>Paper preset</source>
        <translation>論文の設定</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>プレゼンテーション</translation>
    </message>
    <message>
        <source>A word scores for meeting it often (O), for being of the same word class (k) and for being used alike (z). It loses for going with everything (a low informativeness, ap), for keeping to a few documents (d) and for being rare (f uses in T words).</source>
        <translation>よく一緒に現れる語（O）、品詞が同じ語（k）、使われ方が似ている語（z）ほどスコアが高くなります。どんな語とも一緒に現れる語（連想情報量apが低い語）、一部の文書に偏る語（d）、まれな語（全T語のうちf回）はスコアが下がります。</translation>
    </message>
    <message>
        <source>Its share of the neighbours, p, is multiplied by its informativeness, ap. That is low for a word that goes with everything, whose own neighbours have a high entropy, H.</source>
        <translation>周囲の語に占める割合pに、連想情報量apを掛けます。どんな語とも一緒に現れる語は、周囲の語のエントロピーHが高いため、apが低くなります。</translation>
    </message>
    <message>
        <source>Its score is simply its share of all the neighbours.</source>
        <translation>スコアは、周囲の語全体に占める割合そのものです。</translation>
    </message>
    <message>
        <source>{count:,} uses in {documents:,} documents</source>
        <translation>{documents:,}文書に{count:,}回</translation>
    </message>
    <message>
        <source>Associates were ranked by {measure}.</source>
        <translation>連想語は{measure}の順に並べた。</translation>
    </message>
    <message>
        <source>This rests on one sentence or one document.</source>
        <translation>根拠は1つの文か1つの文書だけです。</translation>
    </message>
    <message>
        <source>used once</source>
        <translation>1回</translation>
    </message>
    <message>
        <source>{count:,} uses in one document</source>
        <translation>1文書に{count:,}回</translation>
    </message>
    <message>
        <source>Similarity of {first} and {second}</source>
        <translation>「{first}」と「{second}」の類似度</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>計算の内訳</translation>
    </message>
    <message>
        <source>Associates</source>
        <translation>連想語</translation>
    </message>
    <message>
        <source>Each bar is a word that comes to mind from “{word}” in this corpus. It must stand within {reach} words of it in the same sentence.</source>
        <translation>棒はそれぞれ、このコーパスで「{word}」から連想される語です。同じ文の前後{reach}語以内に現れる語が対象です。</translation>
    </message>
    <message>
        <source>A faint bar rests on one sentence or one document. Click a bar for its sentences, and “Arithmetic” for the working behind its score.</source>
        <translation>薄い棒は、根拠が1つの文か1つの文書だけの語です。棒をクリックすると用例が、「計算の内訳」をクリックするとスコアの求め方が表示されます。</translation>
    </message>
    <message>
        <source>The senses come from sorting the word&apos;s uses by the words around them. A bar has the colour of the sense that it keeps to. Click a sense to read its sentences, and to rename, join or split it.</source>
        <translation>語義は、周囲の語を手がかりに用例を分類したものです。特定の語義と結び付く語の棒には、その語義の色が付きます。語義をクリックすると、用例を読んだり、名前の変更、結合、分割をしたりできます。</translation>
    </message>
    <message>
        <source>Similar words keep the same company, and need never meet. Neighbours stand just before or after the word.</source>
        <translation>類似語は使われ方が似ている語で、一緒に現れるとは限りません。前後の語は、すぐ前やすぐ後ろに来る語です。</translation>
    </message>
    <message>
        <source>Associates were ranked by σ_t with t = {steps} and decay {decay:g}, after Mochihashi and Matsumoto, “Meanings as association”.</source>
        <translation>連想語は、持橋・松本「連想としての意味」に従い、σ_t（t = {steps}、減衰率{decay:g}）の順に並べた。</translation>
    </message>
    <message>
        <source>This rests on very few uses.</source>
        <translation>根拠となる用例がごくわずかです。</translation>
    </message>
    <message>
        <source>The associates of “{word}”</source>
        <translation>「{word}」の連想語</translation>
    </message>
    <message>
        <source>Steps of association</source>
        <translation>連想のステップ数</translation>
    </message>
    <message>
        <source>Weight by informativeness (ap)</source>
        <translation>連想情報量（ap）で重み付け</translation>
    </message>
    <message>
        <source>Similarity against t</source>
        <translation>ステップ数と類似度</translation>
    </message>
    <message>
        <source>The cosine of the two meanings after t steps</source>
        <translation>tステップ後の2語の意味のコサイン</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>“{word}” has no associates. Choose another word.</source>
        <translation>「{word}」には連想語がありません。別の語を選んでください。</translation>
    </message>
    <message>
        <source>Faint bars rest on little evidence.</source>
        <translation>薄い棒は根拠が少ない語を表す。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>Another word</source>
        <translation>比べる語</translation>
    </message>
    <message>
        <source>any sense</source>
        <translation>共通</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Adjectives</source>
        <translation>形容詞</translation>
    </message>
    <message>
        <source>Nouns</source>
        <translation>名詞</translation>
    </message>
    <message>
        <source>Verbs</source>
        <translation>動詞</translation>
    </message>
    <message>
        <source>Adverbs</source>
        <translation>副詞</translation>
    </message>
    <message>
        <source>Senses were found by clustering the word&apos;s uses by the vectors of the words around them (after Schütze, 1998), and neighbours were ranked by t-score.</source>
        <translation>語義は、周囲の語のベクトルで用例をクラスタリングして求めた（Schütze, 1998に基づく）。前後の語はtスコアの順に並べた。</translation>
    </message>
    <message>
        <source>The senses were then edited by hand.</source>
        <translation>その後、語義を手作業で修正した。</translation>
    </message>
    <message>
        <source>None was found.</source>
        <translation>見つかりません。</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>前後の語</translation>
    </message>
    <message>
        <source>The neighbours&apos; word class</source>
        <translation>前後の語の品詞</translation>
    </message>
    <message>
        <source>“{other}” just before “{word}”</source>
        <translation>「{word}」のすぐ前の「{other}」</translation>
    </message>
    <message>
        <source>Words similar to “{word}”</source>
        <translation>「{word}」の類似語</translation>
    </message>
    <message>
        <source>The most similar first</source>
        <translation>類似度の高い順</translation>
    </message>
    <message>
        <source>The neighbours of “{word}”</source>
        <translation>「{word}」の前後の語</translation>
    </message>
    <message>
        <source>Counts, in the order of their t-scores</source>
        <translation>回数（tスコアの高い順）</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>語義</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Join with…</source>
        <translation>結合…</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>自動に戻す</translation>
    </message>
    <message>
        <source>{count} senses</source>
        <translation>{count}個の語義</translation>
    </message>
    <message>
        <source>One sense</source>
        <translation>語義は1つ</translation>
    </message>
    <message>
        <source>The senses of “{word}”</source>
        <translation>「{word}」の語義</translation>
    </message>
    <message>
        <source>Share of {count:,} uses</source>
        <translation>用例{count:,}件に占める割合</translation>
    </message>
    <message>
        <source>Leave empty to name it after its associates</source>
        <translation>空欄にすると連想語から名前を付けます</translation>
    </message>
    <message>
        <source>Rename the sense</source>
        <translation>語義の名前を変更</translation>
    </message>
    <message>
        <source>“{other}” just after “{word}”</source>
        <translation>「{word}」のすぐ後ろの「{other}」</translation>
    </message>
    <message>
        <source>Word class: {name}</source>
        <translation>品詞：{name}</translation>
    </message>
    <message>
        <source>or kinds of use</source>
        <translation>（用法や話題の違いを含む）</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>後</translation>
    </message>
    <message>
        <source>Edited by hand.</source>
        <translation>手作業で修正した。</translation>
    </message>
    <message>
        <source>Found automatically.</source>
        <translation>自動で分類した。</translation>
    </message>
    <message>
        <source>Faint words were seen once.</source>
        <translation>薄い字は1回だけ現れた語を表す。</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>積</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>The context of “{text}” followed Mochihashi and Matsumoto, “Meanings as association”, with t = {steps}, decay {decay:g} and λ = {rate:g} (update: {update}).</source>
        <translation>「{text}」の文脈は、持橋・松本「連想としての意味」に従い、t = {steps}、減衰率{decay:g}、λ = {rate:g}で求めた（更新法：{update}）。</translation>
    </message>
    <message>
        <source>Type a few words of the corpus above, such as “{word}”.</source>
        <translation>「{word}」など、コーパスにある語を上に入力してください。</translation>
    </message>
    <message>
        <source>t = {steps}, λ = {rate:.2f}</source>
        <translation>t = {steps}、λ = {rate:.2f}</translation>
    </message>
    <message>
        <source>The context of “{text}”</source>
        <translation>「{text}」の文脈</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>全体の意味</translation>
    </message>
    <message>
        <source>Product (the paper&apos;s)</source>
        <translation>積（論文の方法）</translation>
    </message>
    <message>
        <source>Average (for comparison)</source>
        <translation>平均（比較用）</translation>
    </message>
    <message>
        <source>One word</source>
        <translation>文脈の中の意味</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>1語ごとの変化</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>合う文章</translation>
    </message>
    <message>
        <source>Only passages with none of the typed words</source>
        <translation>入力した語を含まない文章だけ</translation>
    </message>
    <message>
        <source>Selected sense</source>
        <translation>選ばれた語義</translation>
    </message>
    <message>
        <source>The sense of “{word}” that the context selects</source>
        <translation>文脈が選ぶ「{word}」の語義</translation>
    </message>
    <message>
        <source>Type some words, with or without spaces</source>
        <translation>語をいくつか入力（区切らなくても構いません）</translation>
    </message>
    <message>
        <source>Make a code</source>
        <translation>コードにする</translation>
    </message>
    <message>
        <source>Context sensitivity λ</source>
        <translation>文脈感応性λ</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新法</translation>
    </message>
    <message>
        <source>Views of the context</source>
        <translation>文脈の表示</translation>
    </message>
    <message>
        <source>The context c is a weight for every word, even at first. Each typed word&apos;s meaning σ is multiplied by c, so what fits the context grows and the rest fades. The context then moves part of the way towards that, by the sensitivity λ.</source>
        <translation>文脈cはすべての語に対する重みで、最初は均等です。入力した語の意味σにcを掛けると、文脈に合う部分が強まり、それ以外は弱まります。文脈は、感応性λの割合だけその結果に近づきます。</translation>
    </message>
    <message>
        <source>That is the product update, in which order matters. The average adds the meanings up and ignores their order. The blend is steadier than the first and sharper than the second.</source>
        <translation>これが積による更新で、語順が影響します。平均は意味を足し合わせるだけで、語順によりません。混合は積より安定し、平均より鋭くなります。</translation>
    </message>
    <message>
        <source>If a typed word has several senses, the one whose company is most like the other typed words lights up.</source>
        <translation>入力した語に複数の語義があるときは、ほかの入力語に最も近い語義が強調されます。</translation>
    </message>
    <message>
        <source>In the blend, c is a running mean of s, in which older words count for less. The background σ* is the meaning that every word drifts to in the end.</source>
        <translation>混合では、cはsの移動平均で、前の語ほど重みが小さくなります。背景σ*は、どの語から連想を続けても最後に行き着く意味です。</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>語順を逆にする</translation>
    </message>
    <message>
        <source>“{word}” alone</source>
        <translation>「{word}」単独</translation>
    </message>
    <message>
        <source>“{word}” in this context</source>
        <translation>この文脈での「{word}」</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>文章</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>適合度</translation>
    </message>
    <message>
        <source>No passage fits. Try other words.</source>
        <translation>合う文章がありません。別の語をお試しください。</translation>
    </message>
    <message>
        <source>Count the documents that hold these words or what they call up</source>
        <translation>これらの語やその連想語を含む文書を数えます</translation>
    </message>
    <message>
        <source>In the blend, c is a running mean of s, in which older words count for less. Each meaning favours the words whose company is like that of the other typed words (z).</source>
        <translation>混合では、cはsの移動平均で、前の語ほど重みが小さくなります。それぞれの意味のうち、ほかの入力語と使われ方が近い語（z）が強まります。</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>感応性</translation>
    </message>
    <message>
        <source>Share of the context</source>
        <translation>文脈に占める割合</translation>
    </message>
    <message>
        <source>The chosen passage</source>
        <translation>選んだ文</translation>
    </message>
    <message>
        <source>“{word}” here:</source>
        <translation>ここでの「{word}」：</translation>
    </message>
    <message>
        <source>Choose a field to divide the documents by. If there is none, add files or folders, or join a table of fields. Two words can be compared under Side by side.</source>
        <translation>文書を分ける属性を選んでください。属性がない場合は、ファイルやフォルダーを追加するか、属性の表を読み込んでください。2つの語は「並べて比較」で比べられます。</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>それ以外</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>p values were adjusted for the number of tests by the method of Benjamini and Hochberg, and called significant under 0.05.</source>
        <translation>p値はBenjamini–Hochberg法で多重比較の補正を行い、0.05未満を有意とした。</translation>
    </message>
    <message>
        <source>“{word}”, only in {group}</source>
        <translation>「{word}」の用例（{group}のみ）</translation>
    </message>
    <message>
        <source>{group} ({field})</source>
        <translation>{field}＝{group}</translation>
    </message>
    <message>
        <source>Groups by {field}, with their numbers of {units}: {sizes}.</source>
        <translation>{field}によるグループと{units}の数：{sizes}。</translation>
    </message>
    <message>
        <source>“{word}” near “{other}”, only in {group}</source>
        <translation>「{other}」の近くの「{word}」（{group}のみ）</translation>
    </message>
    <message>
        <source>{count:,} groups by {field}, each with {least:,} to {most:,} {units}.</source>
        <translation>{field}による{count:,}グループ（各グループの{units}の数は{least:,}〜{most:,}）。</translation>
    </message>
    <message>
        <source>The words of one document are not independent evidence, so documents are what is counted, or speakers where the corpus has them. Among thousands of words some differ by luck, so p is corrected for their number: of those under 0.05, about one in twenty or fewer is a fluke.</source>
        <translation>同じ文書の中の語は互いに独立な証拠ではないため、文書を単位として数えます。話者がわかるコーパスでは話者が単位です。何千もの語を調べると偶然に差が出る語もあるので、p値は語の数に応じて補正しています。0.05未満になった語のうち、偶然によるものはおよそ20語に1語以下です。</translation>
    </message>
    <message>
        <source>Distinctive words</source>
        <translation>特徴語</translation>
    </message>
    <message>
        <source>Which words does each group use more than the rest?</source>
        <translation>各グループがほかよりよく使う語は何でしょうか。</translation>
    </message>
    <message>
        <source>A word stands high when its rate in the group is higher than elsewhere, and when that holds in one document after another. The score z is the weaker of those two pieces of evidence, in standard errors. Click a word to read its sentences in that group.</source>
        <translation>グループ内での使用率がほかより高く、しかもそれが多くの文書に共通している語が上位に来ます。zは、この2つの証拠のうち弱いほうを標準誤差の何倍かで表した値です。語をクリックすると、そのグループでの用例を読めます。</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Which themes and codes does each group talk about?</source>
        <translation>各グループはどのテーマやコードについて語っているでしょうか。</translation>
    </message>
    <message>
        <source>Each number is the share of a group&apos;s text that has the theme, with every document counted once. χ² grows with the differences along a row. Click a cell to read its passages.</source>
        <translation>数値は、グループの文章のうちそのテーマが占める割合です。どの文書も同じ重みで数えます。グループ間の差が大きい行ほどχ²が大きくなります。セルをクリックすると該当箇所を読めます。</translation>
    </message>
    <message>
        <source>Change of meaning</source>
        <translation>意味の変化</translation>
    </message>
    <message>
        <source>Which words are used in different ways in different groups or periods?</source>
        <translation>グループや時期によって使われ方が違う語は何でしょうか。</translation>
    </message>
    <message>
        <source>A word&apos;s meaning shows in the words around it. Each row gives the two groups or eras in which those differ most, and the associates that tell them apart. A new subject or a new set phrase counts too, so click each end and read its sentences.</source>
        <translation>語の意味は周りの語に表れます。各行は、周りの語が最も違う2つのグループ（時期）と、それぞれに特有の連想語です。話題や決まり文句の変化も含まれるので、両方をクリックして用例を確かめてください。</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>How often is the chosen word, or a theme, used in each group or period?</source>
        <translation>選んだ語やテーマは、グループや時期ごとにどれくらい使われているでしょうか。</translation>
    </message>
    <message>
        <source>Type more words to draw them beside the chosen one, or tick themes to draw those instead. An interval is wide where the documents are few or disagree. Click a point to read its sentences.</source>
        <translation>語を入力すると、選んだ語と並べて描きます。テーマにチェックを付けると、語の代わりにテーマを描きます。文書が少ないところや、ばらつきが大きいところでは区間が広くなります。点をクリックすると用例を読めます。</translation>
    </message>
    <message>
        <source>Word&apos;s associates</source>
        <translation>この語の連想語</translation>
    </message>
    <message>
        <source>What stands near the chosen word in each group or period?</source>
        <translation>選んだ語の近くには、グループや時期ごとにどんな語が現れるでしょうか。</translation>
    </message>
    <message>
        <source>These words stand within four words of the chosen one more often than chance would have it. Click one to read the sentences in which the two meet.</source>
        <translation>選んだ語の前後4語以内に、偶然より多く現れる語です。クリックすると、2語が共に現れる文を読めます。</translation>
    </message>
    <message>
        <source>Word&apos;s senses</source>
        <translation>この語の語義</translation>
    </message>
    <message>
        <source>In which senses is the chosen word used in each group or period?</source>
        <translation>選んだ語は、グループや時期ごとにどの語義で使われているでしょうか。</translation>
    </message>
    <message>
        <source>The senses are those of the whole corpus. Each column shares out a group&apos;s uses among them, with every document counted once. Click a cell to read its sentences.</source>
        <translation>語義はコーパス全体から求めています。各列は、そのグループでの用例の語義別の内訳です。どの文書も同じ重みで数えます。セルをクリックすると用例を読めます。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>並べて比較</translation>
    </message>
    <message>
        <source>How do two words differ, or one word in two groups?</source>
        <translation>2つの語はどう違うでしょうか。同じ語でも、2つのグループでどう違うでしょうか。</translation>
    </message>
    <message>
        <source>Each side is counted on its own, and every bar is on one scale. Choose the same group on both sides to compare two words within it.</source>
        <translation>左右は別々に数え、棒はすべて同じ目盛りで描いています。両方に同じグループを選ぶと、その中で2つの語を比べられます。</translation>
    </message>
    <message>
        <source>{measure}. {notes}</source>
        <translation>{measure}。{notes}</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>調べること</translation>
    </message>
    <message>
        <source>Divide by</source>
        <translation>分け方</translation>
    </message>
    <message>
        <source>What counts as one</source>
        <translation>数える単位</translation>
    </message>
    <message>
        <source>Tick one group to compare it with the rest.</source>
        <translation>1つだけ選ぶと、それ以外と比べます。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Join or bin…</source>
        <translation>まとめる・区切る…</translation>
    </message>
    <message>
        <source>{ticked:,} of {count:,} groups</source>
        <translation>{ticked:,}／{count:,}グループ</translation>
    </message>
    <message>
        <source>Tick the groups to compare.</source>
        <translation>比べるグループにチェックを付けてください。</translation>
    </message>
    <message>
        <source>Cancelled. Choose a question above to start again.</source>
        <translation>中止しました。上のタブを選ぶと、もう一度計算します。</translation>
    </message>
    <message>
        <source>More words, with commas</source>
        <translation>ほかの語（読点で区切る）</translation>
    </message>
    <message>
        <source>Per 10,000 words</source>
        <translation>1万語あたり</translation>
    </message>
    <message>
        <source>Share of documents</source>
        <translation>文書の割合</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>分けない</translation>
    </message>
    <message>
        <source>document</source>
        <translation>文書</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>比較しています…</translation>
    </message>
    <message>
        <source>The whole corpus</source>
        <translation>コーパス全体</translation>
    </message>
    <message>
        <source>First group</source>
        <translation>1つ目のグループ</translation>
    </message>
    <message>
        <source>Second group</source>
        <translation>2つ目のグループ</translation>
    </message>
    <message>
        <source>Senses of “{word}” by {field}</source>
        <translation>{field}別に見た「{word}」の語義</translation>
    </message>
    <message>
        <source>Faint: not significant (corrected p ≥ 0.05), or fewer than {fewest} {units}.</source>
        <translation>薄い数値は、有意でない（補正後p ≥ 0.05）か、{units}が{fewest}未満のものです。</translation>
    </message>
    <message>
        <source>Shares were averaged over {units}, and compared between groups by χ². Where an expected count was under 5, p was found by shuffling the units among the groups.</source>
        <translation>割合は{units}ごとに求めて平均し、グループ間の差をχ²で検定した。期待度数が5未満のセルがある場合、p値は並べ替え検定で求めた。</translation>
    </message>
    <message>
        <source>This text is too short to have themes. Make codes of your own in Overview.</source>
        <translation>文章が短いため、テーマが見つかりません。「概観」でコードを作ってください。</translation>
    </message>
    <message>
        <source>Themes by {field}</source>
        <translation>{field}別のテーマ</translation>
    </message>
    <message>
        <source>Share of documents (%)</source>
        <translation>文書の割合（%）</translation>
    </message>
    <message>
        <source>“{word}” shows only one sense in this corpus. Choose another word.</source>
        <translation>このコーパスでは「{word}」の語義は1つだけです。別の語を選んでください。</translation>
    </message>
    <message>
        <source>Share of the word&apos;s uses (%)</source>
        <translation>用例に占める割合（%）</translation>
    </message>
    <message>
        <source>{name} in {group}: {share}%, over {size:,} {units}.</source>
        <translation>{group}の「{name}」：{share}%（{units}の数：{size:,}）</translation>
    </message>
    <message>
        <source>Uses per 10,000 words</source>
        <translation>1万語あたりの頻度</translation>
    </message>
    <message>
        <source>{words} by {field}</source>
        <translation>{field}別の頻度：{words}</translation>
    </message>
    <message>
        <source>more</source>
        <translation>多い</translation>
    </message>
    <message>
        <source>less</source>
        <translation>少ない</translation>
    </message>
    <message>
        <source>{name} in {group}: {count:,} uses, in {here:,} of {size:,} documents.</source>
        <translation>{group}の「{name}」：{count:,}回（{size:,}文書中{here:,}文書）</translation>
    </message>
    <message>
        <source>In brackets: 95% intervals.</source>
        <translation>括弧内は95%信頼区間です。</translation>
    </message>
    <message>
        <source>Rates were given with 95% Wilson intervals, widened by the design effect of the {units}.</source>
        <translation>比率には、{units}によるデザイン効果で補正したWilsonの95%信頼区間を付した。</translation>
    </message>
    <message>
        <source>Type another word above, or choose two different groups.</source>
        <translation>上の欄に別の語を入力するか、異なる2つのグループを選んでください。</translation>
    </message>
    <message>
        <source>Associates of {words}, side by side</source>
        <translation>連想語の比較：{words}</translation>
    </message>
    <message>
        <source>Documents: {sizes}.</source>
        <translation>文書数：{sizes}。</translation>
    </message>
    <message>
        <source>Type another word above to compare the two. To compare groups, the documents need a field: open several files or folders, or a table with more columns.</source>
        <translation>上の欄に別の語を入力すると、2つの語を比べられます。グループを比べるには文書の属性が必要です。複数のファイルやフォルダー、または属性の列がある表を開いてください。</translation>
    </message>
    <message>
        <source>Each list is in the order of its own side. Faint words rest on one source.</source>
        <translation>左右とも、その側の値の大きい順です。薄い語は出どころが1つだけです。</translation>
    </message>
    <message>
        <source>The associates of {words} were compared by {measure}, counted within each side.</source>
        <translation>「{words}」の連想語を、双方で別々に求めた{measure}によって比較した。</translation>
    </message>
    <message>
        <source>“{word}” is not used in {group}.</source>
        <translation>「{word}」は{group}では使われていません。</translation>
    </message>
    <message>
        <source>{count:,} of the {tested:,} words examined differ significantly (corrected p &lt; 0.05). Any others are faint.</source>
        <translation>調べた{tested:,}語のうち{count:,}語が有意です（補正後p &lt; 0.05）。有意でない語は薄く示します。</translation>
    </message>
    <message>
        <source>Each of the {units} voted with the direction of its mean context, and the sum of squares between groups, whitened with a ridge, was tested by random rotation. In the adjustment, a word was weighted by the number of its voters and their spread over the groups.</source>
        <translation>{units}ごとに平均文脈の向きを1票とし、リッジ付きで白色化したグループ間平方和をランダム回転により検定した。多重比較の補正では、票の数とそのグループ間の偏りで各語を重み付けした。</translation>
    </message>
    <message>
        <source>No word is significant (corrected p ≥ 0.05), so all are faint.</source>
        <translation>有意な語がない（補正後p ≥ 0.05）ため、すべて薄く示しています。</translation>
    </message>
    <message>
        <source>{word}: in {here:,} of this group&apos;s {size:,} documents, and {there:,} of the other {rest:,}.</source>
        <translation>「{word}」：このグループでは{size:,}文書中{here:,}文書、それ以外では{rest:,}文書中{there:,}文書。</translation>
    </message>
    <message>
        <source>Uses (in the rest)</source>
        <translation>頻度（それ以外）</translation>
    </message>
    <message>
        <source>{name} ({count:,})</source>
        <translation>{name}（{count:,}）</translation>
    </message>
    <message>
        <source>Just count its neighbours, and the words on the left win. They stand next to everything, so they say nothing.</source>
        <translation>前後の語をただ数えると、左のような語が上位に来ます。どの語の隣にも現れるので、何も教えてくれません。</translation>
    </message>
    <message>
        <source>{units} with it</source>
        <translation>この語を含む{units}</translation>
    </message>
    <message>
        <source>The 95% intervals allow for the variation between {units}.</source>
        <translation>95%信頼区間は、{units}間のばらつきを考慮しています。</translation>
    </message>
    <message>
        <source>An arrowhead marks one that goes on above the axis.</source>
        <translation>矢印は、区間が軸の上まで続くことを示します。</translation>
    </message>
    <message>
        <source>A group of one has none.</source>
        <translation>1件だけのグループには区間がありません。</translation>
    </message>
    <message>
        <source>Ranked by lead over the other groups, with the number of uses</source>
        <translation>ほかのグループとの差の順（数値は頻度）</translation>
    </message>
    <message>
        <source>Documents (in the rest)</source>
        <translation>文書数（それ以外）</translation>
    </message>
    <message>
        <source>Ranked by lead over the other groups, with the number of documents</source>
        <translation>ほかのグループとの差の順（数値は文書数）</translation>
    </message>
    <message>
        <source>Distinctive words by {field}</source>
        <translation>{field}別の特徴語</translation>
    </message>
    <message>
        <source>Times together</source>
        <translation>共起回数</translation>
    </message>
    <message>
        <source>Associates of “{word}” by {field}</source>
        <translation>{field}別に見た「{word}」の連想語</translation>
    </message>
    <message>
        <source>No word is used often enough for this. It takes {uses} uses in each of two groups, spread over {fewest} or more {units}.</source>
        <translation>十分に使われている語がありません。2つのグループのそれぞれで、{fewest}以上の{units}にわたって{uses}回以上使われている必要があります。</translation>
    </message>
    <message>
        <source>Earlier associates</source>
        <translation>前の時期の連想語</translation>
    </message>
    <message>
        <source>Later associates</source>
        <translation>後の時期の連想語</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Words whose meaning differs most by {field}</source>
        <translation>{field}によって意味が大きく違う語</translation>
    </message>
    <message>
        <source>Distance between a word&apos;s contexts at its two ends</source>
        <translation>使われ方が最も違う2グループ間の距離</translation>
    </message>
    <message>
        <source>Faint words are not significant (corrected p ≥ 0.05).</source>
        <translation>薄い語は有意ではありません（補正後p ≥ 0.05）。</translation>
    </message>
    <message>
        <source>Lead over the other groups (z)</source>
        <translation>ほかのグループとの差（z）</translation>
    </message>
    <message>
        <source>Ranked by lead over the other groups</source>
        <translation>ほかのグループとの差の順</translation>
    </message>
    <message>
        <source>In brackets after a group: its {units}.</source>
        <translation>グループ名の括弧内は{units}の数です。</translation>
    </message>
    <message>
        <source>{word}: {count:,} times, in {size:,} {units}.</source>
        <translation>「{word}」：{count:,}回（{units}の数：{size:,}）</translation>
    </message>
    <message>
        <source>Attraction within four words (log-likelihood)</source>
        <translation>前後4語以内での結び付き（対数尤度比）</translation>
    </message>
    <message>
        <source>Ranked by attraction within four words, with the number of times</source>
        <translation>前後4語以内での結び付きの順（数値は共起回数）</translation>
    </message>
    <message>
        <source>Ranked by attraction within four words</source>
        <translation>前後4語以内での結び付きの順</translation>
    </message>
    <message>
        <source>In brackets: uses of “{word}”. Faint words rest on one source.</source>
        <translation>括弧内は「{word}」の頻度です。薄い語は出どころが1つだけです。</translation>
    </message>
    <message>
        <source>The associates of “{word}” in each group were the words within four tokens in the same sentence, ranked by log-likelihood against the corpus. Each of the {units} added the square root of its count.</source>
        <translation>各グループでの「{word}」の連想語は、同じ文の前後4語以内に現れる語を、コーパス全体に対する対数尤度比で順位付けしたものである。共起回数は{units}ごとに平方根を取って合計した。</translation>
    </message>
    <message>
        <source>Each use of a content word was represented by the vectors of the words within eight tokens, weighted by distance. Words were ranked by the largest distance between two groups, with neighbouring periods pooled into up to four eras.</source>
        <translation>内容語の各用例を、前後8語以内の語のベクトルを距離で重み付けして表した。隣り合う時期を最大4つの時代にまとめ、2グループ間の距離の最大値で語を順位付けした。</translation>
    </message>
    <message>
        <source>Each group&apos;s words were compared with those of the other groups, with {units} as the units. A word&apos;s p was the larger of two one-sided tests: the log-likelihood ratio of its rates, divided by its design effect, and Fisher&apos;s exact test of the units in which its rate exceeded that of all groups together.</source>
        <translation>{units}を単位として、各グループの語をそれ以外のグループと比較した。各語のp値には、使用率の対数尤度比をデザイン効果で補正した検定と、使用率が全体を上回る単位の数についてのFisherの正確確率検定（いずれも片側）のうち、大きいほうを採った。</translation>
    </message>
    <message>
        <source>Words were ranked by the log-likelihood ratio against the other groups.</source>
        <translation>語は、ほかのグループに対する対数尤度比で順位付けした。</translation>
    </message>
    <message>
        <source>Associates in one group</source>
        <translation>一方のグループの連想語</translation>
    </message>
    <message>
        <source>In another</source>
        <translation>もう一方のグループの連想語</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Put commas between words, phrases and patterns such as rail*. Near and Not look within one sentence.</source>
        <translation>語や句、「*バス」のようなパターンを、読点で区切って入力します。</translation>
    </message>
    <message>
        <source>Uses of these words: {uses:,}. Documents that have them: {documents:,}.</source>
        <translation>該当箇所は{uses:,}件、文書は{documents:,}件です。</translation>
    </message>
    <message>
        <source>A new name leaves the theme as it was found. Other words make it a code.</source>
        <translation>名前を変えても集計は変わりません。語を変えると、その語を数えるコードになります。</translation>
    </message>
    <message>
        <source>Not in these documents: {words}</source>
        <translation>見つからない語：{words}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Any of these</source>
        <translation>数える語</translation>
    </message>
    <message>
        <source>Near any of</source>
        <translation>同じ文にある</translation>
    </message>
    <message>
        <source>Not with</source>
        <translation>同じ文にない</translation>
    </message>
    <message>
        <source>Give the code a name.</source>
        <translation>コードの名前を入力してください。</translation>
    </message>
    <message>
        <source>There is already a theme or code called “{name}”.</source>
        <translation>「{name}」という名前のテーマかコードがすでにあります。</translation>
    </message>
    <message>
        <source>Give the code at least one word.</source>
        <translation>数える語を1つ以上入力してください。</translation>
    </message>
    <message>
        <source>Near and Not need a word on the left of their line.</source>
        <translation>条件を書いた行には、数える語も入力してください。</translation>
    </message>
    <message>
        <source>Listed: {count:,} of {total:,}</source>
        <translation>{total:,}件中{count:,}件</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>本文</translation>
    </message>
    <message>
        <source>No document fits. Clear the search, or choose All themes.</source>
        <translation>該当する文書がありません。検索語を消すか、「すべてのテーマ」を選んでください。</translation>
    </message>
    <message>
        <source>Find in the text or the fields</source>
        <translation>本文や属性を検索</translation>
    </message>
    <message>
        <source>Document list</source>
        <translation>文書一覧</translation>
    </message>
    <message>
        <source>Main theme</source>
        <translation>主なテーマ</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>語数</translation>
    </message>
    <message>
        <source>{count} themes, each with its share of the documents</source>
        <translation>{count}個のテーマと、文書に占める割合</translation>
    </message>
    <message>
        <source>Sentences with both “{word}” and “{other}”</source>
        <translation>「{word}」と「{other}」をともに含む文</translation>
    </message>
    <message>
        <source>New code…</source>
        <translation>コードを作成…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Remove this code, or restore the theme</source>
        <translation>コードを削除（テーマは元に戻す）</translation>
    </message>
    <message>
        <source>The text is cut into passages of about a paragraph, and passages that use the same words form a theme. A theme&apos;s share is its part of the documents, and a long document is divided among the themes of its passages.</source>
        <translation>文章を段落ほどの長さの節に分け、同じような語を使う節をまとめたものがテーマです。割合は、文書全体のうちそのテーマが占める分です。長い文書は、節の数に応じて複数のテーマに配分します。</translation>
    </message>
    <message>
        <source>On the map each theme is an island of the words that mark it. A larger circle is a commoner word, and a line joins words that often share a sentence. Where an island lies, and how large it is, are only a rough guide.</source>
        <translation>マップの島はそれぞれ1つのテーマで、特徴的な語が並んでいます。円が大きいほどよく使われる語で、同じ文に現れやすい語は線で結ばれます。島の位置と大きさは目安です。</translation>
    </message>
    <message>
        <source>A code counts the words that you give it, wherever they are. Make a new one, or edit a theme. A passage has one theme, but may have any number of codes.</source>
        <translation>コードは、指定した語が現れる箇所をすべて数えます。新しく作ることも、テーマを編集して作ることもできます。1つの節のテーマは1つだけですが、コードはいくつでも付きます。</translation>
    </message>
    <message>
        <source>Main words and themes</source>
        <translation>主な語とテーマ</translation>
    </message>
    <message>
        <source>A larger circle is a commoner word. Lines join words that often share a sentence.</source>
        <translation>円が大きいほど頻度が高い。線は同じ文に現れやすい語を結ぶ。</translation>
    </message>
    <message>
        <source>There is too little text to find themes in.</source>
        <translation>文章が少ないため、テーマは見つかりませんでした。</translation>
    </message>
    <message>
        <source>The whole corpus&apos;s {count} themes, with their shares of the filtered documents</source>
        <translation>コーパス全体の{count}テーマと、絞り込んだ文書に占める割合</translation>
    </message>
    <message>
        <source>Documents with themes and codes…</source>
        <translation>文書ごとのテーマとコード…</translation>
    </message>
    <message>
        <source>Graph as GraphML…</source>
        <translation>ネットワーク（GraphML）…</translation>
    </message>
    <message>
        <source>Finding themes…</source>
        <translation>テーマを探しています…</translation>
    </message>
    <message>
        <source>There are no content words to map.</source>
        <translation>マップに表示できる内容語がありません。</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>「{text}」</translation>
    </message>
    <message>
        <source>No sentence here has it.</source>
        <translation>該当する文がありません。</translation>
    </message>
    <message>
        <source>Uses of the code “{name}”</source>
        <translation>コード「{name}」の用例</translation>
    </message>
    <message>
        <source>One line for each passage of the theme “{name}”</source>
        <translation>テーマ「{name}」の節（1節につき1行）</translation>
    </message>
    <message>
        <source>Removed “{name}”. Undo brings it back.</source>
        <translation>「{name}」を削除しました。「元に戻す」で取り消せます。</translation>
    </message>
    <message>
        <source>Each island is a theme, marked with its share of the documents.</source>
        <translation>島はテーマを、数値は文書に占める割合を表す。</translation>
    </message>
    <message>
        <source>Click an island, a word or a line for its sentences. Scroll to see more words.</source>
        <translation>島、語、線をクリックすると用例が出ます。スクロールで拡大すると語が増えます。</translation>
    </message>
    <message>
        <source>Click a word or a line for its sentences, or count a subject with New code.</source>
        <translation>語や線をクリックすると用例が出ます。話題を数えるには「コードを作成」を使います。</translation>
    </message>
    <message>
        <source>Themes and codes</source>
        <translation>テーマとコード</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>すべてのテーマ</translation>
    </message>
    <message>
        <source>Import pairs, Solr synonyms, a task file or a project</source>
        <translation>語対の一覧、Solrの同義語ファイル、タスクファイル、プロジェクトの取り込み</translation>
    </message>
    <message>
        <source>The file holds the pairs with example sentences from your corpus, and no labels, notes or scores. A colleague opens it from the File menu, labels it and sends it back.</source>
        <translation>ファイルには語対とコーパスの用例が入り、ラベル・メモ・スコアは入りません。共同作業者は「ファイル」メニューから開き、ラベルを付けて送り返します。</translation>
    </message>
    <message>
        <source>Whose name</source>
        <translation>誰の名前か</translation>
    </message>
    <message>
        <source>Number of pairs</source>
        <translation>語対の数</translation>
    </message>
    <message>
        <source>The first pairs of the list:</source>
        <translation>一覧の先頭から選ぶ数：</translation>
    </message>
    <message>
        <source>The selected pairs:</source>
        <translation>選択した語対：</translation>
    </message>
    <message>
        <source>Make a task file</source>
        <translation>タスクファイルを作る</translation>
    </message>
    <message>
        <source>Word 1</source>
        <translation>語1</translation>
    </message>
    <message>
        <source>Word 2</source>
        <translation>語2</translation>
    </message>
    <message>
        <source>This is my name: keep my labels</source>
        <translation>自分の名前（ラベルを引き継ぐ）</translation>
    </message>
    <message>
        <source>Someone else takes over</source>
        <translation>別の人に交代する</translation>
    </message>
    <message>
        <source>Labelling task</source>
        <translation>ラベル付けタスク</translation>
    </message>
    <message>
        <source>Add a pair</source>
        <translation>語対を追加</translation>
    </message>
    <message>
        <source>Labeller</source>
        <translation>作業者</translation>
    </message>
    <message>
        <source>Accept this page (A)</source>
        <translation>このページを承認（A）</translation>
    </message>
    <message>
        <source>Undo (Z)</source>
        <translation>元に戻す（Z）</translation>
    </message>
    <message>
        <source>Redo (Y)</source>
        <translation>やり直す（Y）</translation>
    </message>
    <message>
        <source>Undone for {pair}, which is not in this list.</source>
        <translation>一覧にない{pair}への操作を元に戻しました。</translation>
    </message>
    <message>
        <source>Redone for {pair}, which is not in this list.</source>
        <translation>一覧にない{pair}への操作をやり直しました。</translation>
    </message>
    <message>
        <source>Examples of word 1</source>
        <translation>語1の用例</translation>
    </message>
    <message>
        <source>Examples of word 2</source>
        <translation>語2の用例</translation>
    </message>
    <message>
        <source>Label the wrong pairs first. This accepts the rest of those in sight.</source>
        <translation>誤りの語対には先にラベルを付けてください。表示中の残りをまとめて承認します。</translation>
    </message>
    <message>
        <source>Leave the pair for later (0, Space)</source>
        <translation>この語対を後回しにする（0、スペース）</translation>
    </message>
    <message>
        <source>Note (N)</source>
        <translation>メモ（N）</translation>
    </message>
    <message>
        <source>Left for one at a time, since they would join groups: {count}.</source>
        <translation>同義語グループをつなぐ{count}対は、1対ずつ確認できるよう残しました。</translation>
    </message>
    <message>
        <source>That was the last pair to do here.</source>
        <translation>これが最後の語対でした。</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>No example was found.</source>
        <translation>用例が見つかりません。</translation>
    </message>
    <message>
        <source>Shared surroundings: {count:,}</source>
        <translation>共通する前後の語：{count:,}組</translation>
    </message>
    <message>
        <source>“{words}”, repeated sentences aside</source>
        <translation>「{words}」の用例（重複する文を除く）</translation>
    </message>
    <message>
        <source>“{words}” in shared surroundings</source>
        <translation>前後の語が共通する「{words}」</translation>
    </message>
    <message>
        <source>Those that only “{word}” has</source>
        <translation>「{word}」だけにあるもの</translation>
    </message>
    <message>
        <source>Why this pair</source>
        <translation>この語対が挙がる理由</translation>
    </message>
    <message>
        <source>Distinct surroundings</source>
        <translation>前後の語の組の種類</translation>
    </message>
    <message>
        <source>Shared surroundings</source>
        <translation>共通する前後の語の組</translation>
    </message>
    <message>
        <source>Surroundings that both words have</source>
        <translation>両方にある前後の語の組</translation>
    </message>
    <message>
        <source>This ranking does not propose the pair here. Its labels are kept.</source>
        <translation>この順位付けでは候補に挙がらない語対です。ラベルは保存されています。</translation>
    </message>
    <message>
        <source>The other panes already count them as one word.</source>
        <translation>他の画面ではすでに1語として数えています。</translation>
    </message>
    <message>
        <source>Back to the examples</source>
        <translation>用例に戻る</translation>
    </message>
    <message>
        <source>Before … after</source>
        <translation>前の語…後の語</translation>
    </message>
    <message>
        <source>One word to a line, the preferred term first. A word can be in several groups.</source>
        <translation>1行に1語ずつ、代表語を先頭に書きます。同じ語を複数の同義語グループに入れることもできます。</translation>
    </message>
    <message>
        <source>For Solr and Elasticsearch. A search for any word of “a, b” finds both, and “b =&gt; a” replaces b with a.</source>
        <translation>SolrとElasticsearchで使えます。「a, b」はどちらで検索しても両方が見つかり、「b =&gt; a」はbをaに置き換えます。</translation>
    </message>
    <message>
        <source>Synonym groups</source>
        <translation>同義語グループ</translation>
    </message>
    <message>
        <source>Words of the group</source>
        <translation>同義語グループの語</translation>
    </message>
    <message>
        <source>One way: the others become the preferred term</source>
        <translation>一方向（他の語を代表語に置き換える）</translation>
    </message>
    <message>
        <source>Prefer</source>
        <translation>代表語にする</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>切り離す</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>つなぐ</translation>
    </message>
    <message>
        <source>New group…</source>
        <translation>新規作成…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出し…</translation>
    </message>
    <message>
        <source>Merge in the analysis</source>
        <translation>分析で統合</translation>
    </message>
    <message>
        <source>No groups yet. Label pairs as synonyms, or import a Solr file.</source>
        <translation>同義語グループはまだありません。語対に「同義語」のラベルを付けるか、Solrのファイルを取り込んでください。</translation>
    </message>
    <message>
        <source>Groups merged: {count:,}. Undo takes them apart.</source>
        <translation>{count:,}組の同義語グループを統合しました。「元に戻す」で取り消せます。</translation>
    </message>
    <message>
        <source>in several groups</source>
        <translation>複数に所属</translation>
    </message>
    <message>
        <source>preferred</source>
        <translation>代表語</translation>
    </message>
    <message>
        <source>Groups: {count:,}</source>
        <translation>同義語グループ：{count:,}</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Solr synonyms</source>
        <translation>Solrの同義語</translation>
    </message>
    <message>
        <source>Export synonyms</source>
        <translation>同義語の書き出し</translation>
    </message>
    <message>
        <source>Make the selected word the preferred term</source>
        <translation>選んだ語を代表語にします</translation>
    </message>
    <message>
        <source>Take the selected words out, as a group of their own if several</source>
        <translation>選んだ語を外します。2語以上なら別の同義語グループになります</translation>
    </message>
    <message>
        <source>Make one group of the selected groups</source>
        <translation>選んだ同義語グループを1つにつなぎます</translation>
    </message>
    <message>
        <source>Count each group as one word in the other panes</source>
        <translation>各同義語グループを、他の画面で1語として数えます</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>取り込み…</translation>
    </message>
    <message>
        <source>The dictionary has no group to merge yet.</source>
        <translation>統合できる同義語グループがまだありません。</translation>
    </message>
    <message>
        <source>Each group as it is set</source>
        <translation>グループごとの設定に従う</translation>
    </message>
    <message>
        <source>All one way, to the preferred term</source>
        <translation>すべて代表語への一方向</translation>
    </message>
    <message>
        <source>All both ways</source>
        <translation>すべて双方向</translation>
    </message>
    <message>
        <source>Preferred term</source>
        <translation>代表語</translation>
    </message>
    <message>
        <source>Other words</source>
        <translation>その他の語</translation>
    </message>
    <message>
        <source>Candidate synonyms were ranked by assocviewer&apos;s combined score, which weighs spelling, abbreviation, shared kanji and the cosine of the words&apos; contexts (positive PMI).</source>
        <translation>同義語の候補は、表記、略語、共通する漢字、文脈ベクトル（正の自己相互情報量）のコサインを重み付けしたassocviewerの総合スコアで順位付けした。</translation>
    </message>
    <message>
        <source>Pairs were ranked by the AIC difference for the number of distinct surroundings that they share, and accepted above 1 (Toma and Umemura).</source>
        <translation>語対は、共通する周囲単語対の異なり数に基づくAICの差で順位付けし、1を超えるものを採用した（當間・梅村）。</translation>
    </message>
    <message>
        <source>Pairs were ranked by the AIC difference for one frequency distribution of their neighbours, and accepted above 1 (Toma and Umemura).</source>
        <translation>語対は、前後の語の頻度分布の一致に基づくAICの差で順位付けし、1を超えるものを採用した（當間・梅村）。</translation>
    </message>
    <message>
        <source>Pairs were ranked by the tf-idf of the character frames that they share, a reconstruction of the baseline in Toma and Umemura.</source>
        <translation>語対は、共通する前後の文字列のtf-idfで順位付けした（當間・梅村の比較手法を再構成したもの）。</translation>
    </message>
    <message>
        <source>A repeated sentence was counted once.</source>
        <translation>重複する文は1回だけ数えた。</translation>
    </message>
    <message>
        <source>These are pairs of words that may mean the same. Those that you label as synonyms make up your dictionary. Each spelling is a word of its own here, and the number beside it counts its uses outside compounds and repeated sentences.</source>
        <translation>同じ意味かもしれない語の対です。「同義語」のラベルを付けたものが同義語辞書になります。ここでは表記ごとに別の語として扱い、語の横の数は、複合語の中と重複する文を除いた出現回数です。</translation>
    </message>
    <message>
        <source>Two words are likely to be related when the same words stand before and after them: such a before and after is a surrounding. Types counts how many different surroundings they share, and Frequency how alike the counts of their neighbours are. Strings compares the characters round them. Combined adds spelling, abbreviations, shared kanji and other signs, and learns from your labels.</source>
        <translation>前後に同じ語が来る2語は、関連していると考えられます。この前後の語の組を周囲単語対と呼びます。「異なり数」は共通する周囲単語対の種類の多さを、「頻度」は前後の語の頻度の近さを、「文字列」は前後の文字を比べます。「総合」は表記、略語、共通する漢字なども使い、付けたラベルから学習します。</translation>
    </message>
    <message>
        <source>Press a label&apos;s number, and the next pair comes up. 0 or Space skips, Delete takes a label off, N writes a note, Z undoes and Y redoes. Select several rows to label them together. In the list, * marks a note and ✓ a verdict.</source>
        <translation>ラベルの番号を押すと次の語対へ進みます。0かスペースで保留、Deleteでラベルを外し、Nでメモ、Zで元に戻し、Yでやり直します。複数の行を選ぶとまとめて付けられます。一覧の*はメモ、✓は裁定を示します。</translation>
    </message>
    <message>
        <source>A pair that your other labels already settle is marked Same group or Ruled out, and is passed over. You can still select it and label it.</source>
        <translation>他のラベルから答えが決まる語対には「登録済み」または「否定済み」と表示し、飛ばして進みます。選択すればラベルを付けられます。</translation>
    </message>
    <message>
        <source>Of the corpus&apos;s distinct surroundings, {both:,} are seen round both “{first}” and “{second}”, {only_first:,} round the first alone, {only_second:,} round the second alone and {neither:,} round neither. These are O, and E is what chance would give. The paper accepts a pair whose ΔAIC is above 1.</source>
        <translation>コーパスの周囲単語対のうち、「{first}」と「{second}」の両方に現れるものが{both:,}、前者だけが{only_first:,}、後者だけが{only_second:,}、どちらにも現れないものが{neither:,}種類あります。これがOで、Eは偶然に期待される値です。論文ではΔAICが1を超える対を採用します。</translation>
    </message>
    <message>
        <source>Pairs were mined among keywords found by df2/df, without a dictionary.</source>
        <translation>語対は、辞書を使わずdf2/dfで抽出したキーワードから探した。</translation>
    </message>
    <message>
        <source>Pairs were mined among the tokenizer&apos;s words and compounds, in every spelling.</source>
        <translation>語対は、形態素解析で得た語と複合語から、表記を区別して探した。</translation>
    </message>
    <message>
        <source>The ranking was adjusted to the labels by logistic regression.</source>
        <translation>順位はロジスティック回帰によりラベルに合わせて補正した。</translation>
    </message>
    <message>
        <source>Pairs labelled: {count:,}.</source>
        <translation>{count:,}対にラベルを付けた。</translation>
    </message>
    <message>
        <source>Blind sample: scores and rankings are hidden.</source>
        <translation>ブラインド評価中です。スコアと順位は表示されません。</translation>
    </message>
    <message>
        <source>The keys now give verdicts. A verdict is kept apart, and changes nobody&apos;s label.</source>
        <translation>ここで選んだラベルは裁定として記録されます。各作業者のラベルは変わりません。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Results…</source>
        <translation>結果…</translation>
    </message>
    <message>
        <source>Leave blind mode</source>
        <translation>ブラインド評価を終える</translation>
    </message>
    <message>
        <source>Synonyms of…</source>
        <translation>同義語を探す…</translation>
    </message>
    <message>
        <source>Back to the pairs</source>
        <translation>語対に戻る</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>順位付け</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>A word, or a term of several</source>
        <translation>語または複合語</translation>
    </message>
    <message>
        <source>Dictionary ({count:,})</source>
        <translation>同義語辞書（{count:,}）</translation>
    </message>
    <message>
        <source>{done:,} of {count:,} done</source>
        <translation>{count:,}対中{done:,}対完了</translation>
    </message>
    <message>
        <source>Precision chart</source>
        <translation>正解率のグラフ</translation>
    </message>
    <message>
        <source>Learn from my labels</source>
        <translation>ラベルから学習する</translation>
    </message>
    <message>
        <source>Find words without a dictionary</source>
        <translation>辞書を使わずに語を切り出す</translation>
    </message>
    <message>
        <source>Keywords…</source>
        <translation>キーワード…</translation>
    </message>
    <message>
        <source>Add a pair…</source>
        <translation>語対を追加…</translation>
    </message>
    <message>
        <source>Import pairs or answers…</source>
        <translation>語対や回答を取り込む…</translation>
    </message>
    <message>
        <source>Label set and guidelines…</source>
        <translation>ラベルの種類と基準…</translation>
    </message>
    <message>
        <source>Labelling as {name}…</source>
        <translation>作業者：{name}…</translation>
    </message>
    <message>
        <source>Agreement…</source>
        <translation>一致度…</translation>
    </message>
    <message>
        <source>Export all labels…</source>
        <translation>すべてのラベルを書き出す…</translation>
    </message>
    <message>
        <source>Export synonyms for Solr…</source>
        <translation>Solr用の同義語を書き出す…</translation>
    </message>
    <message>
        <source>Merge the dictionary&apos;s groups in the analysis</source>
        <translation>同義語グループを分析で統合</translation>
    </message>
    <message>
        <source>Your dictionary</source>
        <translation>同義語辞書</translation>
    </message>
    <message>
        <source>Synonyms of “{word}”</source>
        <translation>「{word}」の同義語の候補</translation>
    </message>
    <message>
        <source>{done:,} of {count:,} settled</source>
        <translation>{count:,}対中{done:,}対を裁定</translation>
    </message>
    <message>
        <source>{count:,} listed · {done:,} labelled</source>
        <translation>{count:,}対・ラベル{done:,}件</translation>
    </message>
    <message>
        <source>Side by side…</source>
        <translation>並べて比較…</translation>
    </message>
    <message>
        <source>Blind sample…</source>
        <translation>ブラインド評価…</translation>
    </message>
    <message>
        <source>Use the standard six labels</source>
        <translation>標準の6種類を使う</translation>
    </message>
    <message>
        <source>Use the paper&apos;s four labels</source>
        <translation>論文の4種類を使う</translation>
    </message>
    <message>
        <source>Make a task file…</source>
        <translation>タスクファイルを作る…</translation>
    </message>
    <message>
        <source>Make one group</source>
        <translation>1つの同義語グループにする</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}：{value}</translation>
    </message>
    <message>
        <source>{name} ({note})</source>
        <translation>{name}（{note}）</translation>
    </message>
    <message>
        <source>This label makes more words synonyms of each other.</source>
        <translation>このラベルを付けると、他の語どうしも同義語になります。</translation>
    </message>
    <message>
        <source>Keep two groups: “{word}” has two meanings</source>
        <translation>別々のままにする（「{word}」は多義語）</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>すべての種類</translation>
    </message>
    <message>
        <source>Different words</source>
        <translation>別の語</translation>
    </message>
    <message>
        <source>No shared kanji</source>
        <translation>共通の漢字なし</translation>
    </message>
    <message>
        <source>Abbreviations</source>
        <translation>略語</translation>
    </message>
    <message>
        <source>Spelling variants</source>
        <translation>表記ゆれ</translation>
    </message>
    <message>
        <source>Loanwords</source>
        <translation>外来語と原語</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>すべての状態</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>未作業</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>ラベル済み</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>With a note</source>
        <translation>メモあり</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>追加した対</translation>
    </message>
    <message>
        <source>Not proposed</source>
        <translation>候補外</translation>
    </message>
    <message>
        <source>By others</source>
        <translation>他の作業者</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>順位付け</translation>
    </message>
    <message>
        <source>Kind of pair</source>
        <translation>語対の種類</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Mining was cancelled.</source>
        <translation>抽出を中止しました。</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>総合</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>異なり数</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>関連語対</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Score is the ranking&apos;s own. ΔAIC is the paper&apos;s evidence that two words are used alike, by types of surrounding and by frequency: above 1 counts.</source>
        <translation>スコアは選んだ順位付けの値です。ΔAICは2語の使われ方が似ていることを示す論文の指標で、周囲単語対の異なり数によるものと頻度によるものがあり、1を超えると採用されます。</translation>
    </message>
    <message>
        <source>Same group</source>
        <translation>登録済み</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>否定済み</translation>
    </message>
    <message>
        <source>“{word}” is used too seldom here to find synonyms for.</source>
        <translation>「{word}」は用例が少なく、同義語を探せません。</translation>
    </message>
    <message>
        <source>No pair fits these filters.</source>
        <translation>この条件に合う語対はありません。</translation>
    </message>
    <message>
        <source>This ranking accepts no pair here. Try another, or add more text.</source>
        <translation>この順位付けで採用される語対はありません。別の順位付けを試すか、文章を追加してください。</translation>
    </message>
    <message>
        <source>Looking for pairs…</source>
        <translation>語対を探しています…</translation>
    </message>
    <message>
        <source>Each ranking&apos;s first {top} pairs, without learning: ○ is correct and × wrong. Precision counts the labelled ones alone, so label them all or draw a blind sample. Double-click a pair to label it.</source>
        <translation>学習なしでの各順位付けの上位{top}対です。○は正解、×は誤りです。正解率はラベル済みの対だけで計算するので、すべてに付けるかブラインド評価をお使いください。ダブルクリックでその対へ移ります。</translation>
    </message>
    <message>
        <source>Pairs are drawn at random from the top of each ranking, and shuffled. You label them with no score in sight, so neither the order nor learning can bias the result.</source>
        <translation>各順位付けの上位から語対を無作為に選び、混ぜて示します。スコアを見ずにラベルを付けるので、順序や学習による偏りがありません。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>正解率</translation>
    </message>
    <message>
        <source>A string that tends to come again in a document where it has come once is likely to be a keyword. df counts the documents that hold it, df2 those that hold it twice, and the score is ln(df2/df).</source>
        <translation>一度現れた文書に繰り返し現れやすい文字列は、キーワードである可能性が高いと考えます。dfはその文字列を含む文書の数、df2は2回以上含む文書の数で、スコアはln(df2/df)です。</translation>
    </message>
    <message>
        <source>Rankings side by side</source>
        <translation>順位付けの比較</translation>
    </message>
    <message>
        <source>Copy the figures</source>
        <translation>数値をコピー</translation>
    </message>
    <message>
        <source>Pairs from each ranking</source>
        <translation>各順位付けから選ぶ数</translation>
    </message>
    <message>
        <source>Among its first</source>
        <translation>対象とする上位の数</translation>
    </message>
    <message>
        <source>Draw a new sample</source>
        <translation>新しく抽出する</translation>
    </message>
    <message>
        <source>Blind sample</source>
        <translation>ブラインド評価</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%信頼区間</translation>
    </message>
    <message>
        <source>Precision at k</source>
        <translation>上位k件の正解率</translation>
    </message>
    <message>
        <source>Rank k</source>
        <translation>順位k</translation>
    </message>
    <message>
        <source>Precision of each ranking</source>
        <translation>順位付けごとの正解率</translation>
    </message>
    <message>
        <source>The correct share of the labelled pairs among the first k</source>
        <translation>上位k件のうちラベル済みの語対に占める正解の割合</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>キーワード</translation>
    </message>
    <message>
        <source>Finding keywords…</source>
        <translation>キーワードを探しています…</translation>
    </message>
    <message>
        <source>Keywords: {count:,}</source>
        <translation>キーワード：{count:,}</translation>
    </message>
    <message>
        <source>Ranking pairs…</source>
        <translation>語対を順位付けしています…</translation>
    </message>
    <message>
        <source>Pairs: {count:,}
Precision: {share} ({correct} of {labelled} labelled)</source>
        <translation>語対：{count:,}
正解率：{share}（{labelled}対中{correct}）</translation>
    </message>
    <message>
        <source>Carry on with this sample</source>
        <translation>この標本で続ける</translation>
    </message>
    <message>
        <source>There are no pairs to draw from.</source>
        <translation>抽出できる語対がありません。</translation>
    </message>
    <message>
        <source>Only labelled pairs count, so the ranking that was worked down is favoured.</source>
        <translation>ラベル済みの語対だけを数えるため、作業に使った順位付けが有利になります。</translation>
    </message>
    <message>
        <source>Keyword</source>
        <translation>キーワード</translation>
    </message>
    <message>
        <source>Correct labels count towards precision. Those that join put the words in one group of the dictionary. Changing a name renames the label on its pairs. Clear a name to retire the label: its pairs keep it.</source>
        <translation>「正解」のラベルは正解率に数えられ、「辞書に登録」のラベルは2語を同じ同義語グループに入れます。名前を変えると、付けたラベルの名前も変わります。名前を消すと選択肢からなくなりますが、付けたラベルは残ります。</translation>
    </message>
    <message>
        <source>Each answer is saved at once in {name}. Send that file back when you have finished.</source>
        <translation>回答はその都度{name}に保存されます。終わったらこのファイルを送り返してください。</translation>
    </message>
    <message>
        <source>Confusion table</source>
        <translation>混同行列</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>辞書に登録</translation>
    </message>
    <message>
        <source>Label set and guidelines</source>
        <translation>ラベルの種類と基準</translation>
    </message>
    <message>
        <source>Open a labelling task</source>
        <translation>ラベル付けタスクを開く</translation>
    </message>
    <message>
        <source>No pair has been labelled by two people yet. Make a task file, have a colleague label it, and import it.</source>
        <translation>2人がラベルを付けた語対はまだありません。タスクファイルを作って共同作業者に渡し、結果を取り込んでください。</translation>
    </message>
    <message>
        <source>Labellers</source>
        <translation>作業者</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致度</translation>
    </message>
    <message>
        <source>Settle disagreements ({count:,})</source>
        <translation>不一致を裁定する（{count:,}）</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Your answers will go back under this name.</source>
        <translation>回答にはこの名前が付きます。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>出発点</translation>
    </message>
    <message>
        <source>Its associates</source>
        <translation>直接の連想語</translation>
    </message>
    <message>
        <source>2 steps</source>
        <translation>2ステップ先</translation>
    </message>
    <message>
        <source>3 steps</source>
        <translation>3ステップ先</translation>
    </message>
    <message>
        <source>Further</source>
        <translation>その先</translation>
    </message>
    <message>
        <source>Click a word for its path, or a line for its sentences.</source>
        <translation>語をクリックすると経路が、線なら用例が出ます。</translation>
    </message>
    <message>
        <source>Spreading</source>
        <translation>活性拡散</translation>
    </message>
    <message>
        <source>Here σ is the activation, w the start, A the association probabilities, and γ the weight of each step against the one before. In the long run a walk forgets where it began: that limit is called σ*.</source>
        <translation>σは活性、wは出発点、Aは連想確率、γは1ステップ前に対する重みです。十分に長く歩くと出発点の影響は消えます。この極限をσ*と呼びます。</translation>
    </message>
    <message>
        <source>Activation was spread from {words} for {steps} steps, each weighted by {decay:.3g} against the one before, after Mochihashi and Matsumoto. The graph shows {count} words: the strongest associates, and for each later step strong associates of the words that the step before added.</source>
        <translation>持橋・松本の方法に基づき、「{words}」から活性を{steps}ステップ伝播させ、各ステップの重みは1ステップ前の{decay:.3g}倍とした。図には、上位の連想語と、各ステップで加わった語の上位の連想語を、合わせて{count}語示した。</translation>
    </message>
    <message>
        <source>Words in the graph</source>
        <translation>グラフの語数</translation>
    </message>
    <message>
        <source>Words: </source>
        <translation>語数：</translation>
    </message>
    <message>
        <source>The last step</source>
        <translation>最後のステップ</translation>
    </message>
    <message>
        <source>Steps: </source>
        <translation>ステップ数：</translation>
    </message>
    <message>
        <source>Imagine a reader who starts at “{word}” and hops again and again to an associate, chosen by its association probability. A word&apos;s activation is the share of the first t hops that land on it, and a larger circle means more.</source>
        <translation>「{word}」から出発し、連想確率に従って語から語へと歩いていく読み手を考えます。最初のtステップのうちその語に着く割合が活性で、円が大きいほど高くなります。</translation>
    </message>
    <message>
        <source>The first step lights up the start&apos;s own associates. Each later step lights up strong associates of the newest words, which the start reaches only through others. The walk itself goes through every word, shown or not.</source>
        <translation>1ステップ目には、出発点の直接の連想語が現れます。2ステップ目からは、直前に現れた語の連想語のうち、出発点と直接にはつながらない語が現れます。計算には、図にない語もすべて含まれます。</translation>
    </message>
    <message>
        <source>Numbered frames</source>
        <translation>連番の画像</translation>
    </message>
    <message>
        <source>Activation spreading from {words}</source>
        <translation>「{words}」からの活性の広がり</translation>
    </message>
    <message>
        <source>A larger circle has more activation. Lines join strong associates.</source>
        <translation>円が大きいほど活性が高い。線は連想の強い語を結ぶ。</translation>
    </message>
    <message>
        <source>{path}, with probability {chance}</source>
        <translation>{path}（確率{chance}）</translation>
    </message>
    <message>
        <source>Also start from</source>
        <translation>ほかの出発点</translation>
    </message>
    <message>
        <source>Colour by distance</source>
        <translation>距離で色分け</translation>
    </message>
    <message>
        <source>Colour by theme</source>
        <translation>テーマで色分け</translation>
    </message>
    <message>
        <source>Colour by sense</source>
        <translation>語義で色分け</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色分け</translation>
    </message>
    <message>
        <source>Animation…</source>
        <translation>アニメーション…</translation>
    </message>
    <message>
        <source>“{word}” has no neighbours. Choose another word.</source>
        <translation>「{word}」には共起する語がありません。別の語を選んでください。</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生・一時停止</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Long run</source>
        <translation>極限</translation>
    </message>
    <message>
        <source>The limit, where every walk ends up</source>
        <translation>連想が行き着く極限</translation>
    </message>
    <message>
        <source>Writing the animation</source>
        <translation>アニメーションを書き出しています</translation>
    </message>
    <message>
        <source>{tokens:,} words, {types:,} different</source>
        <translation>延べ{tokens:,}語・異なり{types:,}語</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Skipped files: {count:,}</source>
        <translation>読み飛ばしたファイル：{count:,}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>End the tour</source>
        <translation>ツアーを終える</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>What is a text about, and what do its words mean there?</source>
        <translation>文章の話題と、そこでの語の意味が見えてきます。</translation>
    </message>
    <message>
        <source>Drop files or folders here</source>
        <translation>ここにファイルやフォルダーをドロップ</translation>
    </message>
    <message>
        <source>Surveys, interviews, books or posts: text, Word, PDF, Excel, CSV and more</source>
        <translation>アンケート、インタビュー、書籍、投稿など（テキスト、Word、PDF、Excel、CSVほか）</translation>
    </message>
    <message>
        <source>The typed words</source>
        <translation>入力した語</translation>
    </message>
    <message>
        <source>A function word is passed over.</source>
        <translation>機能語は読み飛ばします。</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>前へ動かす</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>後ろへ動かす</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>繰り返す</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Only the first {count:,} characters were kept.</source>
        <translation>先頭の{count:,}文字だけを入力しました。</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excelブック</translation>
    </message>
    <message>
        <source>CSV for Excel</source>
        <translation>Excel用CSV</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>場所：</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>ファイルの種類：</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>No field tells these documents apart. Fields come from a table&apos;s columns, from folders and files, or from a table that you join.</source>
        <translation>文書を区別できる属性がありません。属性は、表の列、フォルダーやファイルの名前、読み込んだ属性の表から作られます。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Find a value</source>
        <translation>値を検索</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Find among {count:,} values</source>
        <translation>{count:,}個の値から検索</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Saved {path}.</source>
        <translation>{path}に保存しました。</translation>
    </message>
    <message>
        <source>Writing row {number:,}</source>
        <translation>{number:,}行目を書き出しています</translation>
    </message>
    <message>
        <source>Show its sentences</source>
        <translation>用例を見る</translation>
    </message>
    <message>
        <source>Synonyms of this word</source>
        <translation>この語の同義語を探す</translation>
    </message>
    <message>
        <source>Make a code of this word…</source>
        <translation>この語でコードを作成…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Merge spellings…</source>
        <translation>表記を統合…</translation>
    </message>
    <message>
        <source>Keep a compound whole</source>
        <translation>複合語を1語にする</translation>
    </message>
    <message>
        <source>Holds {count} spellings</source>
        <translation>{count}通りの表記</translation>
    </message>
    <message>
        <source>Count “{word}” separately ({count:,})</source>
        <translation>「{word}」（{count:,}件）を別に数える</translation>
    </message>
    <message>
        <source>Likely spellings</source>
        <translation>表記の候補</translation>
    </message>
    <message>
        <source>Other spellings, with commas between</source>
        <translation>ほかの表記（読点かコンマで区切る）</translation>
    </message>
    <message>
        <source>Count these as “{word}”:</source>
        <translation>次の表記を「{word}」として数えます。</translation>
    </message>
    <message>
        <source>Merge spellings</source>
        <translation>表記の統合</translation>
    </message>
    <message>
        <source>Make a code of these words…</source>
        <translation>これらの語でコードを作成…</translation>
    </message>
    <message>
        <source>Merge into “{word}”</source>
        <translation>「{word}」に統合</translation>
    </message>
    <message>
        <source>Hide these words</source>
        <translation>これらの語を隠す</translation>
    </message>
    <message>
        <source>Go to “{word}”</source>
        <translation>「{word}」へ移る</translation>
    </message>
    <message>
        <source>This project counts short words, as version 0.2 did. The new words keep terms and names whole and count spellings together. Its numbers would change.</source>
        <translation>このプロジェクトは、バージョン0.2と同じ短い単位で語を数えています。新しい数え方では、複合語や名前を1語とし、表記のゆれをまとめます。切り替えると数値が変わります。</translation>
    </message>
    <message>
        <source>These files now hold a different text, so it has opened in a new project. The settings and labels of the earlier text are kept in its own.</source>
        <translation>ファイルの内容が別のテキストに変わっているため、新しいプロジェクトで開きました。以前のテキストの設定とラベルは、元のプロジェクトに残っています。</translation>
    </message>
    <message>
        <source>Use the new words</source>
        <translation>新しい数え方にする</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>場所を指定…</translation>
    </message>
    <message>
        <source>Use the earlier project</source>
        <translation>以前のプロジェクトを使う</translation>
    </message>
    <message>
        <source>Keep the new project</source>
        <translation>新しいプロジェクトのままにする</translation>
    </message>
    <message>
        <source>Where is {name} now?</source>
        <translation>{name}の現在の場所</translation>
    </message>
    <message>
        <source>A dialog was closed unchanged, since another corpus has opened.</source>
        <translation>別のコーパスが開いたため、ダイアログを変更せずに閉じました。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概観</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>文脈</translation>
    </message>
    <message>
        <source>Panes</source>
        <translation>タブ</translation>
    </message>
    <message>
        <source>Enlarge this pane</source>
        <translation>この画面を広げる</translation>
    </message>
    <message>
        <source>A group needs two different words.</source>
        <translation>同義語グループには異なる語が2つ以上必要です。</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” are labelled otherwise. Change that label first.</source>
        <translation>「{first}」と「{second}」には同義語以外のラベルが付いています。先にそのラベルを変更してください。</translation>
    </message>
    <message>
        <source>End the name {name} with .csv, .xlsx, .jsonl or .txt.</source>
        <translation>{name}の拡張子は.csv、.xlsx、.jsonl、.txtのいずれかにしてください。</translation>
    </message>
    <message>
        <source>{name} has no synonyms. Put commas between the words.</source>
        <translation>{name}に同義語がありません。語をコンマで区切ってください。</translation>
    </message>
    <message>
        <source>New labels: {labels:,}. Pairs added: {pairs:,}.</source>
        <translation>新しいラベル：{labels:,}、追加した語対：{pairs:,}。</translation>
    </message>
    <message>
        <source>{news} Left out, because the pair already has another label: {count:,}.</source>
        <translation>{news}すでに別のラベルがある{count:,}件は取り込みませんでした。</translation>
    </message>
    <message>
        <source>{name} is a table. A Solr file is plain text.</source>
        <translation>{name}は表形式です。Solrの同義語ファイルはテキスト形式です。</translation>
    </message>
    <message>
        <source>{name} has more than {most:,} rows.</source>
        <translation>{name}の行数が{most:,}を超えています。</translation>
    </message>
    <message>
        <source>{name} has no pairs. Put two words on each line.</source>
        <translation>{name}に語対がありません。1行に2語ずつ書いてください。</translation>
    </message>
    <message>
        <source>It is not clear which columns of {name} hold the pairs. Head them word1 and word2.</source>
        <translation>{name}のどの列が語対かわかりません。見出しをword1とword2にしてください。</translation>
    </message>
    <message>
        <source>The file holds several people&apos;s labels, which cannot share one name.</source>
        <translation>このファイルには複数人のラベルがあり、1つの名前にはまとめられません。</translation>
    </message>
    <message>
        <source>Groups added to the dictionary: {count:,}.</source>
        <translation>同義語グループを{count:,}組追加しました。</translation>
    </message>
    <message>
        <source>{name} has the label “{label}”, which is not among this project&apos;s: {labels}.</source>
        <translation>{name}のラベル「{label}」は、このプロジェクトのラベル（{labels}）にありません。</translation>
    </message>
    <message>
        <source>In {name}, the row “{row}” does not have two words.</source>
        <translation>{name}の行「{row}」に2つの語がありません。</translation>
    </message>
    <message>
        <source>{news} {more}</source>
        <translation>{news}{more}</translation>
    </message>
    <message>
        <source>A labeller needs a name.</source>
        <translation>作業者の名前が必要です。</translation>
    </message>
    <message>
        <source>A pair needs two different words.</source>
        <translation>語対には異なる2語が必要です。</translation>
    </message>
    <message>
        <source>Someone else is already called {name}.</source>
        <translation>{name}という名前はほかの人が使っています。</translation>
    </message>
    <message>
        <source>Synonym</source>
        <translation>同義語</translation>
    </message>
    <message>
        <source>Two names for one thing: a spelling variant, an abbreviation or a synonym.</source>
        <translation>同じものの別の呼び方。表記ゆれ、略語、その他の同義語。</translation>
    </message>
    <message>
        <source>Strongly related</source>
        <translation>関連が強い</translation>
    </message>
    <message>
        <source>Not the same thing, but clearly connected in meaning.</source>
        <translation>同じものではないが、意味の上で明らかに関連がある。</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>関連不明</translation>
    </message>
    <message>
        <source>Both are words, with no clear connection.</source>
        <translation>どちらも語だが、関連がわからない。</translation>
    </message>
    <message>
        <source>Not a word</source>
        <translation>非単語</translation>
    </message>
    <message>
        <source>One or both are fragments, not words.</source>
        <translation>語ではなく断片を含む。</translation>
    </message>
    <message>
        <source>Related</source>
        <translation>関連語</translation>
    </message>
    <message>
        <source>Connected, but not interchangeable.</source>
        <translation>関連はあるが言い換えられない。</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>対義語</translation>
    </message>
    <message>
        <source>Contrary in meaning, like open and close.</source>
        <translation>開く・閉じるのように意味が反対。</translation>
    </message>
    <message>
        <source>Unrelated</source>
        <translation>無関係</translation>
    </message>
    <message>
        <source>Real words with no connection.</source>
        <translation>どちらも語だが関連がない。</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Cannot tell. It counts neither way.</source>
        <translation>判断できない。集計には含めない。</translation>
    </message>
    <message>
        <source>A label set needs from 2 to {most} labels.</source>
        <translation>ラベルは2個から{most}個までにしてください。</translation>
    </message>
    <message>
        <source>Every label needs a name.</source>
        <translation>すべてのラベルに名前が必要です。</translation>
    </message>
    <message>
        <source>Two labels have the same name.</source>
        <translation>同じ名前のラベルがあります。</translation>
    </message>
    <message>
        <source>In {name}, the rule “{rule}” needs one =&gt; with words on both sides.</source>
        <translation>{name}の規則「{rule}」が正しくありません。=&gt;は1つだけにし、両側に語を書いてください。</translation>
    </message>
    <message>
        <source>The sender may be using the name {name}. Choose another.</source>
        <translation>{name}という名前は依頼者が使っているかもしれません。別の名前にしてください。</translation>
    </message>
    <message>
        <source>Collecting examples</source>
        <translation>用例を集めています</translation>
    </message>
    <message>
        <source>{path} is not a task file.</source>
        <translation>{path}はタスクファイルではありません。</translation>
    </message>
    <message>
        <source>Finding shared surroundings</source>
        <translation>共通する前後の語を探しています</translation>
    </message>
    <message>
        <source>Judging pairs</source>
        <translation>語対を判定しています</translation>
    </message>
    <message>
        <source>Finding terms and abbreviations</source>
        <translation>複合語と略語を探しています</translation>
    </message>
    <message>
        <source>Comparing spellings</source>
        <translation>表記を比べています</translation>
    </message>
    <message>
        <source>Finding words that are used alike</source>
        <translation>使われ方の似た語を探しています</translation>
    </message>
    <message>
        <source>Finding keywords</source>
        <translation>キーワードを探しています</translation>
    </message>
    <message>
        <source>Reading characters</source>
        <translation>文字を読んでいます</translation>
    </message>
    <message>
        <source>Meetings over {reach} words apart count less</source>
        <translation>{reach}語より離れた共起は軽く数える</translation>
    </message>
    <message>
        <source>Used alike (ΔAIC)</source>
        <translation>用法の近さ（ΔAIC）</translation>
    </message>
    <message>
        <source>They agree on {agreed:,} of {count:,} pairs ({percent:.0f}%).</source>
        <translation>{count:,}対のうち{agreed:,}対（{percent:.0f}%）で一致しています。</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa is {kappa}.</source>
        <translation>Cohenのκは{kappa}です。</translation>
    </message>
    <message>
        <source>Counting strings</source>
        <translation>文字列を数えています</translation>
    </message>
    <message>
        <source>Finding content words</source>
        <translation>内容語を探しています</translation>
    </message>
    <message>
        <source>Comparing character frames</source>
        <translation>周囲の文字列を比べています</translation>
    </message>
    <message>
        <source>They spell the same foreign word.</source>
        <translation>同じ外来語の別の表記です。</translation>
    </message>
    <message>
        <source>The paper&apos;s test needs two words between the same two others, and accepts {accepted:,} pairs from these {words:,} content words. Try the Combined ranking, or add more text.</source>
        <translation>論文の判定には前後の語が同じ2語が必要で、内容語{words:,}語から採用されたのは{accepted:,}対です。「総合」に切り替えるか、文章を増やしてください。</translation>
    </message>
    <message>
        <source>One is a loanword, and the other its source.</source>
        <translation>外来語とその原語です。</translation>
    </message>
    <message>
        <source>One looks like a shortened form of the other.</source>
        <translation>一方は他方を縮めた形のようです。</translation>
    </message>
    <message>
        <source>The dictionary lists them as spellings of one word.</source>
        <translation>辞書に同じ語の別表記として載っています。</translation>
    </message>
    <message>
        <source>They differ only where spelling commonly varies.</source>
        <translation>表記がよくゆれる箇所だけが違います。</translation>
    </message>
    <message>
        <source>The evidence is thin. Without a dictionary, words are found only where many documents repeat them. Keywords here: {keywords:,}. Pairs that the paper&apos;s test accepts: {accepted:,}. Dictionary words will give more.</source>
        <translation>根拠が十分ではありません。辞書を使わない場合、多くの文書で繰り返される語しか見つかりません（キーワード：{keywords:,}、論文の判定で採用された対：{accepted:,}）。辞書を使うともっと見つかります。</translation>
    </message>
    <message>
        <source>No pairs were found, since no two words here keep the same company. Content words in this corpus: {words:,}. Add more text.</source>
        <translation>同じ語と共起する2語がなく、語対は見つかりませんでした（内容語：{words:,}語）。文章を追加してください。</translation>
    </message>
    <message>
        <source>One follows the other in brackets ({count}×).</source>
        <translation>一方の直後の括弧に他方が現れます（{count}回）。</translation>
    </message>
    <message>
        <source>Few other words are used so much like either.</source>
        <translation>使われ方が互いに特によく似ています。</translation>
    </message>
    <message>
        <source>But one of them is seldom used ({count}×).</source>
        <translation>ただし、一方は{count}回しか使われていません。</translation>
    </message>
    <message>
        <source>They stand between the same two words.</source>
        <translation>同じ2語の間に現れます。</translation>
    </message>
    <message>
        <source>The letters of one stand for the words of the other.</source>
        <translation>一方は他方の頭文字をとった形です。</translation>
    </message>
    <message>
        <source>But they look like opposites, or two of a series.</source>
        <translation>ただし、対義語か同列の語のようです。</translation>
    </message>
    <message>
        <source>But they are listed together ({count}×), as different things are.</source>
        <translation>ただし、別のものとして並べて書かれています（{count}回）。</translation>
    </message>
    <message>
        <source>They are used in much the same way.</source>
        <translation>使われ方がよく似ています。</translation>
    </message>
    <message>
        <source>They are a native and a Sino-Japanese word that share {kanji}.</source>
        <translation>「{kanji}」を共有する和語と漢語です。</translation>
    </message>
    <message>
        <source>They can both be written with {kanji}.</source>
        <translation>どちらも「{kanji}」で書けます。</translation>
    </message>
    <message>
        <source>Some of the same words stand near both.</source>
        <translation>近くに現れる語の一部が共通しています。</translation>
    </message>
    <message>
        <source>{path} is not an assocviewer project, or is damaged.</source>
        <translation>{path}はassocviewerのプロジェクトではないか、壊れています。</translation>
    </message>
    <message>
        <source>{path} was saved by a newer assocviewer. Update assocviewer to open it.</source>
        <translation>{path}は新しい版のassocviewerで保存されています。assocviewerを更新してください。</translation>
    </message>
    <message>
        <source>{old} was moved or cannot be written, so your work goes on in a copy, {new}. Use File ▸ Save project as to keep it in a place of your choice.</source>
        <translation>{old}が移動されたか書き込めないため、作業はコピー（{new}）で続けます。［ファイル］▸［プロジェクトに名前を付けて保存］で、好きな場所に保存してください。</translation>
    </message>
    <message>
        <source>Cannot use {path}: {cause}</source>
        <translation>{path}を使えません：{cause}</translation>
    </message>
    <message>
        <source>{path} is damaged, and has been left as it is.</source>
        <translation>{path}は壊れています。ファイルには手を加えていません。</translation>
    </message>
    <message>
        <source>Cannot open {path}: {cause}</source>
        <translation>{path}を開けません：{cause}</translation>
    </message>
    <message>
        <source>Cannot save to {path}: the disk is full.</source>
        <translation>ディスクがいっぱいで、{path}に保存できません。</translation>
    </message>
    <message>
        <source>Another program is using {path}. Try again.</source>
        <translation>ほかのプログラムが{path}を使っています。もう一度お試しください。</translation>
    </message>
    <message>
        <source>The file is protected by a password. Save a copy without one.</source>
        <translation>パスワードで保護されています。パスワードなしで保存し直してください。</translation>
    </message>
    <message>
        <source>The archive uses an unusual compression method. Unpack it first.</source>
        <translation>特殊な圧縮方式のアーカイブです。先に展開してください。</translation>
    </message>
    <message>
        <source>The archive holds more than the limit of {limit:,} files.</source>
        <translation>アーカイブ内のファイル数が上限の{limit:,}を超えています。</translation>
    </message>
    <message>
        <source>The file unpacks to more than the limit of {limit} times its own size.</source>
        <translation>展開後の大きさが上限（元の{limit}倍）を超えます。</translation>
    </message>
    <message>
        <source>The download of {title} stopped before the end. Check the network and try again.</source>
        <translation>{title}のダウンロードが途中で止まりました。ネットワークを確認して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>What {host} sent is not the whole of {title}. If this network has a sign-in page, sign in with a browser and try again.</source>
        <translation>{host}から届いたのは{title}の全文ではありません。ログインが必要なネットワークなら、ブラウザーでログインしてからお試しください。</translation>
    </message>
    <message>
        <source>Downloading {title}</source>
        <translation>{title}をダウンロードしています</translation>
    </message>
    <message>
        <source>{host} did not provide {title} (HTTP status {status}). Try again later.</source>
        <translation>{host}から{title}を取得できませんでした（HTTP {status}）。しばらくしてからお試しください。</translation>
    </message>
    <message>
        <source>Cannot reach {host} ({cause}). Check the network connection. The samples and the works already downloaded open without it.</source>
        <translation>{host}に接続できません（{cause}）。ネットワークを確認してください。サンプルとダウンロード済みの作品はオフラインでも開けます。</translation>
    </message>
    <message>
        <source>This computer does not trust the certificate of {host}. Check its date and time, or ask whether the network inspects secure connections.</source>
        <translation>{host}の証明書を確認できません。コンピューターの日時が正しいか、ネットワークが暗号化通信を検査していないかを確かめてください。</translation>
    </message>
    <message>
        <source>The download is larger than the limit of {limit:,} MB.</source>
        <translation>ダウンロードが上限の{limit:,} MBを超えています。</translation>
    </message>
    <message>
        <source>{name} is not a table.</source>
        <translation>{name}は表ではありません。</translation>
    </message>
    <message>
        <source>The file is damaged, or is not what its name says ({cause}).</source>
        <translation>ファイルが壊れているか、拡張子と中身が合っていません（{cause}）。</translation>
    </message>
    <message>
        <source>There is not enough memory to read the file.</source>
        <translation>メモリが足りず、ファイルを読めません。</translation>
    </message>
    <message>
        <source>{name}: {reason}</source>
        <translation>{name}：{reason}</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>The file has no text.</source>
        <translation>ファイルに文章がありません。</translation>
    </message>
    <message>
        <source>Archives are nested deeper than the limit of {limit}.</source>
        <translation>アーカイブの入れ子が上限の{limit}段を超えています。</translation>
    </message>
    <message>
        <source>The archive is empty.</source>
        <translation>アーカイブが空です。</translation>
    </message>
    <message>
        <source>The file has damaged bytes, or is not in a Japanese or Western encoding. To read it anyway, name its encoding, such as UTF-8.</source>
        <translation>ファイルの一部が壊れているか、日本語・欧文以外の文字コードです。UTF-8などの文字コードを指定すると読み込めます。</translation>
    </message>
    <message>
        <source>The file is not in the encoding {encoding}. Choose another, or let it be detected.</source>
        <translation>このファイルの文字コードは{encoding}ではありません。別の文字コードか自動判定を選んでください。</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>読み込んでいます</translation>
    </message>
    <message>
        <source>This kind of file is not read. Save its text as plain text or docx.</source>
        <translation>この種類のファイルは読めません。テキストかdocxで保存してください。</translation>
    </message>
    <message>
        <source>A quotation mark in row {row} is never closed.</source>
        <translation>{row}行目の引用符が閉じていません。</translation>
    </message>
    <message>
        <source>The file is not a Word document.</source>
        <translation>Wordの文書ではありません。</translation>
    </message>
    <message>
        <source>The file is protected by a password, or is in Word&apos;s old format. Save a copy as an ordinary docx.</source>
        <translation>パスワードで保護されているか、Wordの古い形式です。通常のdocxで保存し直してください。</translation>
    </message>
    <message>
        <source>The page&apos;s elements are nested deeper than the limit of {limit:,}.</source>
        <translation>ページの要素の入れ子が上限の{limit:,}段を超えています。</translation>
    </message>
    <message>
        <source>The PDF has no text, and is probably a scan. Run text recognition (OCR) on it first.</source>
        <translation>このPDFには文字情報がありません。スキャン画像のようです。先に文字認識（OCR）をしてください。</translation>
    </message>
    <message>
        <source>This is Slack&apos;s list of people or channels, and holds no messages.</source>
        <translation>Slackのメンバーまたはチャンネルの一覧で、メッセージは含まれていません。</translation>
    </message>
    <message>
        <source>Line {line} is not valid JSON ({cause}).</source>
        <translation>{line}行目が正しいJSONではありません（{cause}）。</translation>
    </message>
    <message>
        <source>The file has no subtitles&apos; times. To read it as text, end its name in .txt.</source>
        <translation>字幕の時刻がありません。テキストとして読むには、拡張子をtxtに変えてください。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {limit:,} MB. Split it into smaller files.</source>
        <translation>ファイルが上限の{limit:,} MBを超えています。小さく分けてください。</translation>
    </message>
    <message>
        <source>The corpus is over the limit of {limit} GB of text.</source>
        <translation>コーパスの文章が上限の{limit} GBを超えています。</translation>
    </message>
    <message>
        <source>The file unpacks to more than the limit of {limit:,} MB.</source>
        <translation>展開後の大きさが上限の{limit:,} MBを超えます。</translation>
    </message>
    <message>
        <source>The table has more than the limit of {limit:,} rows. Split it into smaller files.</source>
        <translation>表の行数が上限の{limit:,}を超えています。小さく分けてください。</translation>
    </message>
    <message>
        <source>The table spans more than the limit of {limit:,} cells. Split it, or delete any stray cells far from the data.</source>
        <translation>表の範囲が上限の{limit:,}セルを超えています。表を分けるか、データから離れた不要なセルを削除してください。</translation>
    </message>
    <message>
        <source>Join lines that were wrapped in mid-sentence</source>
        <translation>文の途中で折り返された行をつなぐ</translation>
    </message>
    <message>
        <source>Divide transcripts and chats by speaker</source>
        <translation>逐語録やチャットを発言ごとに分ける</translation>
    </message>
    <message>
        <source>Leave out stage notes, such as [Applause]</source>
        <translation>（笑）（拍手）などの注記を数えない</translation>
    </message>
    <message>
        <source>Leave out addresses, handles, faces and tags</source>
        <translation>URL・ユーザー名・顔文字・タグを数えない</translation>
    </message>
    <message>
        <source>Divide text at KH Coder&apos;s headings</source>
        <translation>KH Coderの見出しで文書を分ける</translation>
    </message>
    <message>
        <source>Leave out web pages&apos; menus and contents lists</source>
        <translation>ウェブページのメニューや目次を除く</translation>
    </message>
    <message>
        <source>Follow ruby, vertical writing and columns in PDFs</source>
        <translation>PDFのルビ・縦書き・段組みを考慮する</translation>
    </message>
    <message>
        <source>The header row must be 1 or more, or 0 for a table with no header.</source>
        <translation>見出し行は1以上にしてください。見出しのない表では0です。</translation>
    </message>
    <message>
        <source>There is no encoding called {encoding}. Try utf-8, cp932 or euc-jp.</source>
        <translation>{encoding}という文字コードはありません。utf-8、cp932、euc-jpなどをお試しください。</translation>
    </message>
    <message>
        <source>Lines that are not valid JSON, left out</source>
        <translation>JSONとして読めない行を除外</translation>
    </message>
    <message>
        <source>Bytes that do not fit the encoding, replaced by �</source>
        <translation>文字コードに合わないバイトを�に置換</translation>
    </message>
    <message>
        <source>Files whose encoding is a guess, to be named if they look garbled</source>
        <translation>文字コードを推測で読んだファイル（文字化けしていれば指定してください）</translation>
    </message>
    <message>
        <source>Documents in neither Japanese nor English, whose words are not analysed properly</source>
        <translation>日本語でも英語でもない文書（語を正しく解析できません）</translation>
    </message>
    <message>
        <source>Rows whose text is outside the text column, left out</source>
        <translation>本文の列以外に文章がある行を除外</translation>
    </message>
    <message>
        <source>Other sheets that hold text, left out</source>
        <translation>文章のあるほかのシートを除外</translation>
    </message>
    <message>
        <source>Pages that are only a picture, left out</source>
        <translation>画像だけのページを除外</translation>
    </message>
    <message>
        <source>Replies inside records, kept as a field and not counted</source>
        <translation>レコード内の返信（属性として保持し、数えません）</translation>
    </message>
    <message>
        <source>First rows that may be answers, taken for a header</source>
        <translation>回答かもしれない先頭行（見出しとして扱いました）</translation>
    </message>
    <message>
        <source>Values of fields that hardly any record has, left out</source>
        <translation>ごく一部のレコードにしかない属性を除外</translation>
    </message>
    <message>
        <source>Wrapped lines, joined</source>
        <translation>折り返された行を連結</translation>
    </message>
    <message>
        <source>Rows with no text, left out</source>
        <translation>本文のない行を除外</translation>
    </message>
    <message>
        <source>Titles and extra header rows, left out</source>
        <translation>表題と追加の見出し行を除外</translation>
    </message>
    <message>
        <source>Totals and notes in tables, left out</source>
        <translation>表の合計と注記を除外</translation>
    </message>
    <message>
        <source>Other sheets, left out</source>
        <translation>ほかのシートを除外</translation>
    </message>
    <message>
        <source>Headers, licences and credits, left out</source>
        <translation>書誌情報・ライセンス・奥付を除外</translation>
    </message>
    <message>
        <source>Readings (ruby), left out</source>
        <translation>ルビを除外</translation>
    </message>
    <message>
        <source>Editors&apos; notes and comments, left out</source>
        <translation>入力者注やコメントを除外</translation>
    </message>
    <message>
        <source>Deleted text, left out</source>
        <translation>削除済みの文字を除外</translation>
    </message>
    <message>
        <source>Page numbers, headers and footers, left out</source>
        <translation>ページ番号・ヘッダー・フッターを除外</translation>
    </message>
    <message>
        <source>Menus, scripts and hidden parts of pages, left out</source>
        <translation>メニュー・スクリプト・非表示の部分を除外</translation>
    </message>
    <message>
        <source>Subtitles&apos; numbers and times, left out</source>
        <translation>字幕の番号と時刻を除外</translation>
    </message>
    <message>
        <source>Lines that rolling captions repeat, left out</source>
        <translation>自動字幕で繰り返される行を除外</translation>
    </message>
    <message>
        <source>Pages of vertical writing, read from the right</source>
        <translation>縦書きのページを右から読み込み</translation>
    </message>
    <message>
        <source>Entities such as &amp;amp;, written as characters</source>
        <translation>&amp;amp;などの文字参照を文字に変換</translation>
    </message>
    <message>
        <source>Speakers&apos; names and times, shown but not counted</source>
        <translation>話者名と時刻（表示のみ）</translation>
    </message>
    <message>
        <source>Titles, dates and system messages, shown but not counted</source>
        <translation>表題・日付・システムメッセージ（表示のみ）</translation>
    </message>
    <message>
        <source>Headings, shown but not counted</source>
        <translation>見出し（表示のみ）</translation>
    </message>
    <message>
        <source>Stage notes, shown but not counted</source>
        <translation>（笑）などの注記（表示のみ）</translation>
    </message>
    <message>
        <source>Web and mail addresses, shown but not counted</source>
        <translation>URLとメールアドレス（表示のみ）</translation>
    </message>
    <message>
        <source>Handles, shown but not counted</source>
        <translation>ユーザー名（表示のみ）</translation>
    </message>
    <message>
        <source>Kaomoji and other faces, shown but not counted</source>
        <translation>顔文字など（表示のみ）</translation>
    </message>
    <message>
        <source>HTML tags, shown but not counted</source>
        <translation>HTMLタグ（表示のみ）</translation>
    </message>
    <message>
        <source>Lines that were wrapped in mid-sentence were joined.</source>
        <translation>文の途中で折り返された行は連結した。</translation>
    </message>
    <message>
        <source>Headers, licences and editors&apos; notes were left out.</source>
        <translation>書誌情報、ライセンス、入力者注は除いた。</translation>
    </message>
    <message>
        <source>Readings (ruby) were left out.</source>
        <translation>ルビは除いた。</translation>
    </message>
    <message>
        <source>Page numbers, headers and footers were left out.</source>
        <translation>ページ番号、ヘッダー、フッターは除いた。</translation>
    </message>
    <message>
        <source>Vertical writing was read from right to left.</source>
        <translation>縦書きは右の行から順に読み込んだ。</translation>
    </message>
    <message>
        <source>Web pages&apos; menus and contents lists were left out.</source>
        <translation>ウェブページのメニューと目次は除いた。</translation>
    </message>
    <message>
        <source>Tables&apos; titles and extra header rows were left out.</source>
        <translation>表の表題と追加の見出し行は除いた。</translation>
    </message>
    <message>
        <source>Tables&apos; totals and notes were left out.</source>
        <translation>表の合計と注記は除いた。</translation>
    </message>
    <message>
        <source>Of subtitles, only the speech was read, and each line once.</source>
        <translation>字幕は発話のみを重複なく読み込んだ。</translation>
    </message>
    <message>
        <source>Each turn of talk was a document; speakers&apos; names, times and system messages were not counted.</source>
        <translation>1つの発言を1文書とし、話者名、時刻、システムメッセージは数えなかった。</translation>
    </message>
    <message>
        <source>Headings divided the text into documents, and were not counted.</source>
        <translation>見出しで文書を分け、見出し自体は数えなかった。</translation>
    </message>
    <message>
        <source>Stage notes, such as [Applause], were not counted.</source>
        <translation>（笑）（拍手）などの注記は数えなかった。</translation>
    </message>
    <message>
        <source>Addresses, handles, kaomoji and HTML markup were not counted.</source>
        <translation>URL、メールアドレス、ユーザー名、顔文字、HTMLタグは数えなかった。</translation>
    </message>
    <message>
        <source>{cause} ({count:,}), such as “{example}”</source>
        <translation>{cause}（{count:,}件）。例：「{example}」</translation>
    </message>
    <message>
        <source>{cause} ({count:,})</source>
        <translation>{cause}（{count:,}件）</translation>
    </message>
    <message>
        <source>{files} not read. {reason}</source>
        <translation>{files}は読み込んでいません。{reason}</translation>
    </message>
    <message>
        <source>{files}: {what}</source>
        <translation>{files}：{what}</translation>
    </message>
    <message>
        <source>It cannot be opened ({cause}).</source>
        <translation>開けません（{cause}）。</translation>
    </message>
    <message>
        <source>This is a hidden or temporary file.</source>
        <translation>隠しファイルか一時ファイルです。</translation>
    </message>
    <message>
        <source>Files of type .{suffix} are not read.</source>
        <translation>.{suffix}ファイルは読み込みません。</translation>
    </message>
    <message>
        <source>{path} is not an ordinary file or folder.</source>
        <translation>{path}は通常のファイルやフォルダーではありません。</translation>
    </message>
    <message>
        <source>There is no text on the clipboard. Copy some, and try again.</source>
        <translation>クリップボードに文章がありません。コピーしてからお試しください。</translation>
    </message>
    <message>
        <source>There is no file or folder called {path}.</source>
        <translation>{path}というファイルやフォルダーはありません。</translation>
    </message>
    <message>
        <source>The column “{column}” is empty.</source>
        <translation>「{column}」の列が空です。</translation>
    </message>
    <message>
        <source>No column of {name} looks like text. Choose with --text-column from: {columns}.</source>
        <translation>{name}に本文らしい列がありません。次から選んでください：{columns}</translation>
    </message>
    <message>
        <source>{name} has several columns of text: {columns}. Choose with --text-column.</source>
        <translation>{name}には本文の列が複数あります。次から選んでください：{columns}</translation>
    </message>
    <message>
        <source>{name} has no sheet called {sheet}. Choose with --sheet from: {sheets}.</source>
        <translation>{name}に{sheet}というシートはありません。次から選んでください：{sheets}</translation>
    </message>
    <message>
        <source>{name} has several sheets of text: {sheets}. Choose with --sheet.</source>
        <translation>{name}には本文のあるシートが複数あります。次から選んでください：{sheets}</translation>
    </message>
    <message>
        <source>The table has no rows of data.</source>
        <translation>表にデータの行がありません。</translation>
    </message>
    <message>
        <source>{name} has no column called {column}. Choose with --text-column from: {columns}.</source>
        <translation>{name}に{column}という列はありません。次から選んでください：{columns}</translation>
    </message>
    <message>
        <source>Row {row} has more cells than the others. Put quotation marks around any text that contains “{delimiter}”.</source>
        <translation>{row}行目のセルがほかの行より多くなっています。「{delimiter}」を含む文章は引用符で囲んでください。</translation>
    </message>
    <message>
        <source>“{word}” always overlaps another compound.</source>
        <translation>「{word}」は、どの箇所でもほかの複合語と重なっています。</translation>
    </message>
    <message>
        <source>“{word}” has no letter or digit, and symbols are not counted.</source>
        <translation>「{word}」は記号だけなので、語として数えられません。</translation>
    </message>
    <message>
        <source>“{word}” starts or ends inside a word, which is never cut.</source>
        <translation>「{word}」は語の途中で始まるか終わるため、取り出せません。</translation>
    </message>
    <message>
        <source>“{word}” is not in the corpus.</source>
        <translation>「{word}」はコーパスにありません。</translation>
    </message>
    <message>
        <source>noun</source>
        <translation>名詞</translation>
    </message>
    <message>
        <source>name</source>
        <translation>固有名詞</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>動詞</translation>
    </message>
    <message>
        <source>adjective</source>
        <translation>形容詞</translation>
    </message>
    <message>
        <source>adjectival noun</source>
        <translation>形容動詞</translation>
    </message>
    <message>
        <source>adverb</source>
        <translation>副詞</translation>
    </message>
    <message>
        <source>pronoun</source>
        <translation>代名詞</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数詞</translation>
    </message>
    <message>
        <source>particle</source>
        <translation>助詞</translation>
    </message>
    <message>
        <source>auxiliary</source>
        <translation>助動詞</translation>
    </message>
    <message>
        <source>prefix or suffix</source>
        <translation>接頭辞・接尾辞</translation>
    </message>
    <message>
        <source>other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>English content word</source>
        <translation>英語の内容語</translation>
    </message>
    <message>
        <source>function word</source>
        <translation>機能語</translation>
    </message>
    <message>
        <source>“{word}” is split into {parts}. Keep it whole to count it as one word.</source>
        <translation>「{word}」は{parts}に分かれています。複合語にすると1語として数えられます。</translation>
    </message>
    <message>
        <source>{reason} Near matches: {words}</source>
        <translation>{reason}近い語：{words}</translation>
    </message>
    <message>
        <source>“{word}” is hidden by the word filters.</source>
        <translation>「{word}」は語彙の設定で隠されています。</translation>
    </message>
    <message>
        <source>“{word}” is not in this subcorpus.</source>
        <translation>「{word}」は絞り込んだ文書にはありません。</translation>
    </message>
    <message>
        <source>A search can be up to {limit:,} characters long.</source>
        <translation>検索できるのは{limit:,}文字までです。</translation>
    </message>
    <message>
        <source>End sentences at ．, but not at et al. or Fig.</source>
        <translation>「．」で文を区切り、et al.やFig.では区切らない</translation>
    </message>
    <message>
        <source>A full-width full stop ended a sentence, and an abbreviation did not.</source>
        <translation>全角のピリオドは文末とし、略語のピリオドは文末としなかった。</translation>
    </message>
    <message>
        <source>End a sentence at this word&apos;s full stop</source>
        <translation>この語のピリオドで文を区切る</translation>
    </message>
    <message>
        <source>Read English words in context: the building, but is building</source>
        <translation>英単語を文脈で判別する（the buildingとis building）</translation>
    </message>
    <message>
        <source>English words were given classes and base forms from their neighbours and Brill&apos;s (1992) lexicon.</source>
        <translation>英単語の品詞と基本形は、前後の語とBrill（1992）の辞書から決めた。</translation>
    </message>
    <message>
        <source>Use the dictionary&apos;s first base form</source>
        <translation>文脈によらず辞書の基本形を使う</translation>
    </message>
    <message>
        <source>Keep words with punctuation whole: 1,234, U.S., R&amp;D, C++</source>
        <translation>記号を含む語を1語にする（1,234、U.S.、R&amp;D、C++）</translation>
    </message>
    <message>
        <source>Numbers, initials and words such as e-mail and R&amp;D kept the punctuation inside them.</source>
        <translation>数や略語、e-mailやR&amp;Dなどは、記号を含めて1語とした。</translation>
    </message>
    <message>
        <source>Split it at its punctuation</source>
        <translation>記号の位置で分ける</translation>
    </message>
    <message>
        <source>Keep names and acronyms: Gates, US, United States</source>
        <translation>英語の固有名詞と略語を保つ（Gates、US、United States）</translation>
    </message>
    <message>
        <source>Names and acronyms kept their capitals, and a name of several words was one word.</source>
        <translation>英語の固有名詞と略語は大文字を保ち、複数の語からなる名前は1語とした。</translation>
    </message>
    <message>
        <source>Do not take it for a name</source>
        <translation>固有名詞として扱わない</translation>
    </message>
    <message>
        <source>Count a negated English adjective apart: not good</source>
        <translation>英語の形容詞の否定を別の語にする（not good）</translation>
    </message>
    <message>
        <source>A negated English adjective (not good) was a word of its own.</source>
        <translation>否定された英語の形容詞（not good）は別の語とした。</translation>
    </message>
    <message>
        <source>Count it without its negation</source>
        <translation>否定を切り離して数える</translation>
    </message>
    <message>
        <source>Split contractions: don&apos;t is do and not</source>
        <translation>英語の短縮形を分ける（don&apos;tはdoとnot）</translation>
    </message>
    <message>
        <source>English contractions were split into their two words.</source>
        <translation>英語の短縮形は2語に分けた。</translation>
    </message>
    <message>
        <source>Keep its contractions whole</source>
        <translation>短縮形を分けない</translation>
    </message>
    <message>
        <source>Words were runs of letters or single ideographs, without base forms.</source>
        <translation>連続する文字（漢字は1字）を1語とし、基本形への変換は行わなかった。</translation>
    </message>
    <message>
        <source>Words were base forms from fugashi {fugashi} with unidic-lite {unidic} for Japanese and LemmInflect {lemminflect} for English, without punctuation.</source>
        <translation>語は、日本語はfugashi {fugashi}とunidic-lite {unidic}、英語はLemmInflect {lemminflect}による基本形とし、句読点と記号は除いた。</translation>
    </message>
    <message>
        <source>Split into its parts</source>
        <translation>短い単位に分ける</translation>
    </message>
    <message>
        <source>Keep new loanwords whole: サブスク, Tシャツ</source>
        <translation>新しい外来語を1語にする（サブスク、Tシャツ）</translation>
    </message>
    <message>
        <source>Japanese loanwords that the dictionary broke into fragments were joined again.</source>
        <translation>辞書によって断片に分かれた外来語は1語に戻した。</translation>
    </message>
    <message>
        <source>Join affixes that form a word: 水族館, 利用者, 奥さん</source>
        <translation>語を作る接辞をつなげる（水族館、利用者、奥さん）</translation>
    </message>
    <message>
        <source>Japanese affixes that form a word were joined to it.</source>
        <translation>語を構成する日本語の接辞は語基に連結した。</translation>
    </message>
    <message>
        <source>Count negated words apart: 良くない, 不親切</source>
        <translation>否定形を別の語として数える（良くない、不親切）</translation>
    </message>
    <message>
        <source>Negated Japanese adjectives, and words with a negating prefix, were counted apart.</source>
        <translation>形容詞・形容動詞の否定形と、否定の接頭辞を伴う語は、別の語として数えた。</translation>
    </message>
    <message>
        <source>Read verbs and adjectives in old kana: 行つた, 寒かつた</source>
        <translation>旧仮名遣いの動詞と形容詞を読み替える（行つた、寒かつた）</translation>
    </message>
    <message>
        <source>Japanese verbs and adjectives in old kana were read as their modern forms.</source>
        <translation>旧仮名遣いの動詞と形容詞は現代仮名遣いの語形に読み替えた。</translation>
    </message>
    <message>
        <source>Do not read it as old kana</source>
        <translation>旧仮名遣いとして読まない</translation>
    </message>
    <message>
        <source>Count spellings of one word together: 行なう and 行う, よい and 良い</source>
        <translation>表記ゆれをまとめて数える（行なうと行う、よいと良い）</translation>
    </message>
    <message>
        <source>Count its spellings separately</source>
        <translation>表記ごとに分けて数える</translation>
    </message>
    <message>
        <source>Words were taken as the text&apos;s spaces divided them.</source>
        <translation>語は本文の空白の区切りに従った。</translation>
    </message>
    <message>
        <source>These steps were undone for: {words}.</source>
        <translation>次の語にはこれらの処理を適用しなかった：{words}。</translation>
    </message>
    <message>
        <source>A worker process stopped, perhaps for lack of memory.</source>
        <translation>作業用のプロセスが止まりました。メモリが足りないのかもしれません。</translation>
    </message>
    <message>
        <source>Finding themes</source>
        <translation>テーマを探しています</translation>
    </message>
    <message>
        <source>The project&apos;s corpus is no longer at {paths}.</source>
        <translation>プロジェクトのコーパスが{paths}に見つかりません。</translation>
    </message>
    <message>
        <source>Name at least one file, folder or project.</source>
        <translation>ファイル、フォルダー、プロジェクトのいずれかを指定してください。</translation>
    </message>
    <message>
        <source>The files have changed since last time: {edited:,} edited, {added:,} added, {removed:,} removed.</source>
        <translation>前回からファイルが変わっています（変更{edited:,}、追加{added:,}、削除{removed:,}）。</translation>
    </message>
    <message>
        <source>A project opens on its own, without other files.</source>
        <translation>プロジェクトはほかのファイルと一緒には開けません。</translation>
    </message>
    <message>
        <source>This corpus&apos;s project is no longer at {path}, so your latest work is not shown. To go on with it, open that file from where it now is.</source>
        <translation>このコーパスのプロジェクトが{path}に見つからないため、最新の作業内容は表示されていません。続きを行うには、移動先でそのファイルを開いてください。</translation>
    </message>
    <message>
        <source>This is a copy or a part of a corpus, and shares its project.</source>
        <translation>コーパスのコピーまたは一部なので、元のコーパスと同じプロジェクトを使います。</translation>
    </message>
    <message>
        <source>The settings in {path} are damaged.</source>
        <translation>{path}の設定が壊れています。</translation>
    </message>
    <message>
        <source>The data folder cannot be written, so your work is in a temporary file. Use File ▸ Save project as to keep it.</source>
        <translation>データフォルダーに書き込めないため、作業は一時ファイルに置かれています。残すには［ファイル］▸［プロジェクトに名前を付けて保存］を使ってください。</translation>
    </message>
    <message>
        <source>All documents are shown. {reason}</source>
        <translation>すべての文書を表示しています。{reason}</translation>
    </message>
</context>
</TS>
