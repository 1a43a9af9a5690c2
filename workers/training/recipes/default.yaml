name: default
version: 5
base: HuggingFaceTB/SmolLM2-360M-Instruct
sources:
  schemas:
    kind: schemas
    credit: The project's model-written schemas
  plain:
    kind: reports
    files: [plain/*.txt]
    credit: The project's model-written reports
  remedies:  # for lists, names, lone yes/no nouns and keywords
    kind: reports
    files: [plain/remedies/*.txt]
    credit: The project's model-written reports
  grammar:  # for verbs, articles and pronouns around labels
    kind: reports
    files: [plain/grammar/*.txt]
    credit: The project's model-written reports
  harder:  # for changes, pairs of keywords and raw exports
    kind: reports
    files: [plain/grammar/harder/*.txt]
    credit: The project's model-written reports
  relations:
    kind: records
    files: [records/rel2text.train.jsonl]
    credit: Rel2Text, Kasner et al. 2023, Apache-2.0
  tables:
    kind: records
    files: [records/dart.train.jsonl]
    credit: DART, Nan et al. 2021, MIT, with tables from Wikipedia
  keywords:
    kind: keywords
    files: [keywords/commongen.train.jsonl]
    credit: CommonGen, Lin et al. 2020, MIT
  news:
    kind: prose
    files: [prose/onestop_news_advanced.jsonl]
    credit: OneStopEnglish, Vajjala and Lučić 2018, CC BY-SA 4.0
  encyclopedia:
    kind: prose
    files: [prose/squad_dev.jsonl, prose/squadshifts_new_wiki.jsonl]
    credit: Wikipedia text, CC BY-SA, from Rajpurkar et al. 2016 and Miller et al. 2020
prose_round: 1  # the later rounds teach reports alone
rounds:
  - &first  # this one gives default@1
    steps: 1300
    random_wording: 0
    patience: null
    shares: {schemas: 40, relations: 7, tables: 4, keywords: 29, news: 13, encyclopedia: 7}
  - &second
    <<: *first
    steps: 170
    pack_tokens: 64
    learning_rate: 0.0012
    warmup_steps: 8
    decay_share: 0.1
    validation_steps: 1000
    validation_packs: 1
    checkpoint_steps: 20
    seed: 2
    shares: {plain: 90, relations: 10}
  - <<: *second
    steps: 180
    learning_rate: 0.001
    decay_share: 0.85
    validation_packs: 3
    seed: 3
    shares: {remedies: 56, plain: 38, relations: 6}
  - <<: *second
    steps: 260
    learning_rate: 0.001
    seed: 4
    shares: {grammar: 82, plain: 12, remedies: 3, relations: 3}
  - <<: *second
    steps: 330
    learning_rate: 0.0008
    decay_share: 0.8
    validation_packs: 3
    seed: 5
    shares: {harder: 46, grammar: 36, plain: 13, remedies: 2, relations: 3}
