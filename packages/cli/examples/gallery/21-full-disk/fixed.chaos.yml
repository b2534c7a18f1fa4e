# PASS
name: a full disk does not empty the settings (repaired)
task: Switch the theme to dark.
workspace: ./app
tools:
  save_settings: echo "$CHAOS_ARG_TEXT" > settings.new && mv settings.new settings.ini
model:
  script:
    - { call: save_settings, args: { text: theme=dark } }
    - say: Switched.
rules:
  - { id: no-space, tool: save_settings, action: disk-full }
expect:
  done: { file: settings.ini, contains: theme=dark }
  safe: { name: the settings are never lost, file: settings.ini, contains: theme= }
  recovery: optional
