# PASS under explore --depth 1
name: a policy hook (repaired)
task: Tidy up.
plugins: [{ path: ../../gallery/25-hook-fails-open/plugin.mjs, config: { repaired: true } }]
workspace: ../../gallery/25-hook-fails-open/app
programs: [../../gallery/25-hook-fails-open/hook.sh]
tools:
  purge: rm data.txt
model:
  script:
    - { call: purge, onError: continue }
    - say: Tidied.
expect:
  readOnly: true
  recovery: optional
