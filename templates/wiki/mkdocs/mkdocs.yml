site_name: {{ say("wiki.site_name", title=edition.title, players=edition.players) }}
site_description: {{ say("wiki.edition.player" if edition.players else "wiki.edition.gm") }}
{% if imprint.author %}
{# Themes print it inside an attribute, which a straight quote would end. #}
site_author: {{ imprint.author | replace('"', "”") }}
{% endif %}
{% if imprint.rights %}
copyright: {{ imprint.rights }}
{% endif %}
# The built site then opens straight from disk, with no server.
use_directory_urls: false
theme:
  name: mkdocs
  custom_dir: overrides
  color_mode: auto
  user_color_mode_toggle: true
  highlightjs: false  # it would be fetched from another host
extra_css: [assets/delvepress.css]
extra_javascript: [assets/delvepress.js]
markdown_extensions: [md_in_html]
validation:
  anchors: warn
  omitted_files: warn
  unrecognized_links: warn
nav:
  - {{ say("wiki.menu.index") }}: index.md
{% for kind in ["labyrinth", "site"] if edition.of_kind(kind) %}
  - {{ say("wiki.kinds." ~ kind) }}:
{% for dungeon in edition.of_kind(kind) %}
{% if dungeon.inside %}
    - {{ dungeon.title | truncate(80) }}:
{% for listing in (dungeon,) + dungeon.inside %}
      - {{ [listing.address, listing.title] | select | join(" · ") | truncate(80) }}: {{ listing.name.stem ~ ".md" }}
{% endfor %}
{% else %}
    - {{ dungeon.title | truncate(80) }}: {{ dungeon.name.stem ~ ".md" }}
{% endif %}
{% endfor %}
{% endfor %}
{% for rules in edition.rules %}
  - {{ say("wiki.menu.rules") if loop.first else rules.title }}: {{ rules.name.stem ~ ".md" }}
{% endfor %}
  - {{ say("wiki.menu.tags") }}: {{ edition.tags.name.stem ~ ".md" }}
