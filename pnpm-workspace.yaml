packages:
  - packages/*
  - apps/*

# Lets package scripts set variables the same way on Windows.
shellEmulator: true

catalog:
  commander: ^15.1.0
  valibot: ^1.6.0

# Only its character maps are used, so it needs no canvas.
overrides:
  pdfjs-dist>@napi-rs/canvas: "-"

# No install script runs. `claims setup tensorflow` readies native TensorFlow for those who train.
allowBuilds:
  "@tensorflow/tfjs-node-gpu": false
  core-js: false
  esbuild: false
  onnxruntime-node: false
  protobufjs: false

permissions:
  tsdown:
    skills: false
