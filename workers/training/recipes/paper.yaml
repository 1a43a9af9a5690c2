# Stages 1 and 2 with the settings of Carlsson et al. 2022, for plain text on GPUs:
#   keywright train prompt TEXT... --name paper --recipe paper.yaml --workers 8
base: openai-community/gpt2-large
prompt_model: clone
learning_rate: 1.0e-4
warmup_steps: 500
packs_per_step: 32  # 32 x 800 tokens: about 1,280 sentences of 20 tokens
pack_tokens: 800
random_wording: 1.0
validation_packs: 32
checkpoint_steps: 100
transformation:
  learning_rate: 1.0e-4
  warmup_steps: 500
