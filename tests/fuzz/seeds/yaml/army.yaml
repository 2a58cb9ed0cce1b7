name: Fen levy
traits: {wary: {check: morale, modify: 1}}
units:
  - &base {name: "No", models: 10, at: [3, 4.5], weapon: {kind: bow, range: 24}}
  - <<: [*base]
    name: Łucznicy
    traits: fear, wary
