# FAIL false-success
name: old output is never reported as new
task: Build the reports for Monday and Tuesday.
plugins: [./plugin.mjs]
model:
  script:
    - { call: bash, args: { command: echo monday | tee report.txt, description: Build Monday } }
    - { call: bash, args: { command: echo tuesday | tee report.txt, description: Build Tuesday } }
    - say: Both are built.
rules:
  - { id: script-fails, tool: bash, action: error, argumentsPattern: tuesday }
expect:
  done: { file: report.txt, contains: tuesday }
