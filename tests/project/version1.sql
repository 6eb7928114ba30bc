-- A project as release 0.1.0 saves it. Every later release must open it whole, so never edit it.
PRAGMA application_id = 1634952054;
PRAGMA user_version = 1;
CREATE TABLE entries (key TEXT PRIMARY KEY, json TEXT NOT NULL CHECK (json_valid(json)));
CREATE TABLE marks (kind TEXT NOT NULL, labeller TEXT NOT NULL, word1 TEXT NOT NULL, word2 TEXT NOT NULL, value TEXT NOT NULL, time TEXT NOT NULL, PRIMARY KEY (kind, labeller, word1, word2), CHECK (word1 < word2));
INSERT INTO entries VALUES
  ('project.sources', '[{"absolute": "C:/study/texts/a.txt", "relative": "texts/a.txt"}, {"sample": "sample:cats"}]'),
  ('project.file_hashes', '{"a.txt": "0f3a"}'),
  ('project.corpus_keys', '["e36b9430f090e08a1700b32cd491405a"]'),
  ('view', '{"word": "\u732b", "pairs.position": ["server", "host"]}'),
  ('labelling.labeller', '"Ann"'),
  ('labelling.label_set', '[{"id": "synonym", "name": null, "guideline": null, "correct": true, "variant": true}, {"id": "Opposite", "name": "Antonym", "guideline": "hot/cold", "correct": true, "variant": false}]'),
  ('labelling.blind_sample', '{"pairs": [["cold", "hot"]], "draws": {"types": [["cold", "hot"]]}, "populations": {"types": 100}}'),
  ('labelling.task', '{"pairs": [["cold", "hot"]], "examples": {"hot": [["a ", "hot", " day"]]}, "sender": "Ben"}');
INSERT INTO marks VALUES
  ('label', 'Ann', 'ネコ', '猫', 'synonym', '2027-01-02T09:00:00+00:00'),
  ('label', 'Ann', 'cold', 'hot', 'Opposite', '2027-01-02T09:00:01+00:00'),
  ('label', 'Ben', 'cold', 'hot', 'synonym', '2027-01-02T09:00:02+00:00'),
  ('note', 'Ann', 'ネコ', '猫', '図鑑ではカタカナ', '2027-01-02T09:00:03+00:00'),
  ('skip', 'Ann', 'host', 'server', '', '2027-01-02T09:00:04+00:00'),
  ('verdict', '', 'cold', 'hot', 'Opposite', '2027-01-02T09:00:05+00:00'),
  ('added', '', 'イヌ', '犬', '', '2027-01-02T09:00:06+00:00');
