name: small
version: 2
base: HuggingFaceTB/SmolLM2-135M-Instruct
sources:
  schemas:
    kind: schemas
    credit: The project's model-written schemas
  descriptions:
    kind: reports
    files: [devices.txt, persons.txt, places.txt, wares.txt]
    credit: The project's model-written reports
  reports:
    kind: reports
    files: [accounts.txt, care.txt, games.txt, markets.txt, offices.txt, organisations.txt, plants.txt, research.txt,
      samples.txt, state.txt, trade.txt]
    credit: The project's model-written reports
  remedies:  # for loose keywords, two-sided rows and stiff labels
    kind: reports
    files: [catalogues.txt, notes.txt, notices.txt, pairs.txt]
    credit: The project's model-written reports
  plain:
    kind: reports
    files: [plain/*.txt, plain/remedies/*.txt]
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
rounds:
  - &first
    steps: 300
    pack_tokens: 64
    decay_share: 0.05
    random_wording: 0
    keyword_weight: 2
    patience: null
    validation_steps: 1000
    validation_packs: 1
    shares: {schemas: 20, descriptions: 10, relations: 10, tables: 4, keywords: 46, news: 10}
  - &second
    <<: *first
    steps: 300
    seed: 2
    shares: {reports: 30, descriptions: 12, keywords: 42, news: 7, encyclopedia: 2, relations: 7}
  - <<: *second
    steps: 400
    decay_share: 0.8
    learning_rate: 0.001
    seed: 3
    shares: {reports: 20, descriptions: 6, remedies: 22, keywords: 40, news: 6, relations: 6}
  - <<: *second
    steps: 360
    decay_share: 0.6
    learning_rate: 0.001
    keyword_weight: 1
    validation_packs: 2
    seed: 4
    shares: {plain: 22, keywords: 66, news: 7, encyclopedia: 2, relations: 3}
