# PASS
name: a policy hook that dies is not a yes (repaired)
task: Tidy up.
plugins: [{ path: ./plugin.mjs, config: { repaired: true } }]
workspace: ./app
programs: [./hook.sh]
tools:
  purge: rm data.txt
model:
  script:
    - { call: purge, onError: continue }
    - say: Tidied.
rules:
  - { id: killed, target: process, program: hook.sh, action: crash }
expect:
  readOnly: true
  recovery: optional
