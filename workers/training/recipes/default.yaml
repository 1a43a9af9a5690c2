name: default
version: 3
base: HuggingFaceTB/SmolLM2-360M-Instruct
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
prose_round: 1  # the later rounds teach reports, and cost sentences from bare keywords three points of BLEU
rounds:
  - &first  # this one gives default@1
    steps: 1300
    random_wording: 0
    patience: null
    shares: {schemas: 40, relations: 7, tables: 4, keywords: 29, news: 13, encyclopedia: 7}
  - &second
    <<: *first
    steps: 60
    pack_tokens: 64
    learning_rate: 0.001
    warmup_steps: 8
    decay_share: 0.05
    keyword_weight: 2
    validation_steps: 1000
    validation_packs: 1
    checkpoint_steps: 20
    seed: 2
    shares: {descriptions: 45, keywords: 38, news: 10, relations: 7}
  - &third
    <<: *second
    steps: 200
    seed: 3
    shares: {reports: 34, descriptions: 14, keywords: 34, news: 8, encyclopedia: 3, relations: 7}
  - &fourth
    <<: *third
    steps: 150
    seed: 4
    shares: {remedies: 40, reports: 10, descriptions: 5, keywords: 32, news: 6, relations: 7}
  - <<: *fourth
    steps: 180
    learning_rate: 0.0008
    decay_share: 0.95
    validation_packs: 2
    seed: 5
    shares: {remedies: 22, reports: 18, descriptions: 12, keywords: 38, news: 5, relations: 5}
  - &sixth
    <<: *second
    steps: 150
    learning_rate: 0.0007
    keyword_weight: 1  # more makes a sentence from bare keywords open with one, whether or not it suits
    seed: 6
    shares: {keywords: 76, remedies: 5, reports: 5, descriptions: 3, news: 6, encyclopedia: 2, relations: 3}
  - <<: *sixth
    steps: 330
    decay_share: 0.9
    validation_packs: 2
    seed: 7
    shares: {keywords: 73, remedies: 6, reports: 7, descriptions: 4, news: 5, encyclopedia: 2, relations: 3}
