site_name: Trunkline
site_description: A self-hostable server for TransAmerica and First Journey
strict: true
hooks: [docs/site_hooks.py]
extra_css: [site.css]
exclude_docs: |
  site_hooks.py
  __pycache__/

theme:
  name: material
  font: false # The theme's fonts would come from another host.
  icon:
    logo: material/train
  palette:
    - { media: "(prefers-color-scheme: light)", scheme: default, primary: teal }
    - { media: "(prefers-color-scheme: dark)", scheme: slate, primary: teal }
  features:
    - content.code.copy
    - navigation.footer
    - navigation.indexes
    - navigation.sections
    - navigation.tabs

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: { permalink: true }

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

nav:
  - Home: index.md
  - Playing:
      - playing/index.md
      - Guides:
          - playing/browser.md
          - playing/async-play.md
          - playing/your-account.md
          - playing/children.md
          - playing/groups.md
          - playing/bots.md
          - playing/club-guide.md
          - playing/cup-guide.md
      - Reference:
          - playing/transamerica.md
          - playing/first-journey.md
          - playing/ladders.md
          - playing/tournaments.md
          - playing/pairing.md
          - playing/organising.md
          - playing/measurements.md
  - Hosting:
      - hosting/index.md
      - Where to start:
          - hosting/family.md
          - hosting/school.md
          - hosting/public-site.md
      - Guides:
          - hosting/running.md
          - hosting/admin-pages.md
          - hosting/deploying.md
          - hosting/several-machines.md
          - hosting/operating.md
          - hosting/moderating.md
          - hosting/backups.md
          - hosting/monitoring.md
          - hosting/maps.md
      - Reference:
          - hosting/settings.md
          - hosting/faults.md
          - hosting/performance.md
          - hosting/capacity.md
  - Building:
      - building/index.md
      - Guides:
          - building/writing-a-client.md
          - building/writing-a-bot.md
          - building/python.md
          - building/oauth.md
          - building/javascript.md
          - building/bot-ladders.md
          - building/arena.md
          - building/lab.md
          - building/openapi.md
          - building/staying-in-step.md
      - Reference:
          - building/api.md
          - building/languages.md
          - building/transamerica-api.md
          - building/first-journey-api.md
          - building/accounts.md
          - building/joining-api.md
          - building/async-play-api.md
          - building/privacy-api.md
          - building/take-backs.md
          - building/ladders-api.md
          - building/tournaments-api.md
          - building/organising-api.md
          - building/moderation-api.md
          - building/notifications.md
          - building/channels.md
          - building/coach.md
          - building/puzzles.md
          - building/records.md
          - building/bulk-export.md
          - building/other-sites.md
          - building/site-api.md
          - building/limits.md
  - Contributing:
      - contributing/index.md
      - Guides:
          - contributing/adding-things.md
          - contributing/changing-the-api.md
          - contributing/adding-a-title.md
          - contributing/browser-client.md
          - contributing/translating.md
          - contributing/testing.md
      - Reference:
          - contributing/architecture.md
          - contributing/expert.md
