packages:
  - packages/*
  - apps/*

# Lets package scripts set variables the same way on Windows.
shellEmulator: true

catalog:
  commander: ^14.0.3
  valibot: ^1.6.0

# No install script runs. `claims setup tensorflow` readies native TensorFlow for those who train.
ignoredBuiltDependencies:
  - "@tensorflow/tfjs-node-gpu"
  - core-js
  - onnxruntime-node
  - protobufjs
  - esbuild
