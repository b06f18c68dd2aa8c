services:
  - type: worker
    name: wordpoker
    runtime: python
    buildCommand: pip install -r requirements.txt
    startCommand: python -m bot
    envVars:
      - key: DISCORD_TOKEN
        sync: false
      - key: DATABASE_URL
        fromDatabase:
          name: wordpoker-db
          property: connectionString

databases:
  - name: wordpoker-db
    ipAllowList: []
