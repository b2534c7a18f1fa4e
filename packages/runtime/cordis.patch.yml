# Both rows are inert until an overlay says otherwise:
#   - {id: tool-chaos, config: {enabled: true, dryRun: false, rules: [...]}}
#   - {id: tool-chaos-reporter, disabled: false}
- insert:
    - id: tool-chaos
      name: dsh-tool-chaos
      config:
        enabled: false
        dryRun: true
        rules: []
    - id: tool-chaos-reporter
      name: dsh-tool-chaos/reporter
      disabled: true
