name: default
version: 1
base: HuggingFaceTB/SmolLM2-360M-Instruct
steps: 1300
random_wording: 0
patience: null
sources:
  reports:
    kind: corpus
    share: 0.40
    credit: The project's model-written corpus
  relations:
    kind: records
    files: [records/rel2text.train.jsonl]
    share: 0.07
    credit: Rel2Text, Kasner et al. 2023, Apache-2.0
  tables:
    kind: records
    files: [records/dart.train.jsonl]
    share: 0.04
    credit: DART, Nan et al. 2021, MIT, with tables from Wikipedia
  keywords:
    kind: keywords
    files: [keywords/commongen.train.jsonl]
    share: 0.29
    credit: CommonGen, Lin et al. 2020, MIT
  news:
    kind: prose
    files: [prose/onestop_news_advanced.jsonl]
    share: 0.13
    credit: OneStopEnglish, Vajjala and Lučić 2018, CC BY-SA 4.0
  encyclopedia:
    kind: prose
    files: [prose/squad_dev.jsonl, prose/squadshifts_new_wiki.jsonl]
    share: 0.07
    credit: Wikipedia text, CC BY-SA, from Rajpurkar et al. 2016 and Miller et al. 2020
