version: 1
base: HuggingFaceTB/SmolLM2-360M-Instruct
prose:
  files: [prose/gap_wikipedia.jsonl, prose/onestop_news_advanced.jsonl, prose/squad_dev.jsonl,
    prose/squadshifts_new_wiki.jsonl, prose/wikitext2_raw_test.jsonl]
  credit: Wikipedia text, CC BY-SA, from Webster et al. 2018, Rajpurkar et al. 2016, Miller et al. 2020 and Merity et
    al. 2016; OneStopEnglish, Vajjala and Lučić 2018, CC BY-SA 4.0
verse:
  files: [couplets/verse.jsonl]
  credit: Milton, Dryden, Keats and others, public domain, in the Standard Ebooks editions, CC0
ratings:
  files: [attributes/formality.jsonl]
  credit: Pavlick and Tetreault 2016, and Lahiri 2015, CC BY 3.0
samples:
  writer: HuggingFaceTB/SmolLM2-135M-Instruct
  count: 1024
discriminators:
  formal: {task: label, weight: 3, steps: 240, validation_steps: 60}
  topic: {task: topic, weight: 5, steps: 800, learning_rate: 0.005, patience: null, checkpoint_steps: 200}
  couplet: {task: couplet, weight: 3, steps: 800, learning_rate: 0.01, patience: null, checkpoint_steps: 200}
