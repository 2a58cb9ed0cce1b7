# The kinds of country for generated battles. Numbers of things are means, and sizes are inches, for a field of 72 by 48.
#
# words      what else people call it, in any language
# brook      the percentage of battles with one; and the same for a `river`
# side_road  the percentage with a second road
# village    the percentage with one, of so many `houses`
# fields     hedged, beside the roads
# patches    laid in this order. A patch of `deep_stream` is a lake. Its `heart` is a smaller patch inside it, and it `lies`
#            anywhere, on a flank, over a flank's edge, by the water or in a bend of the road
- name: plain
  title: Plain
  summary: Open grassland with a low rise, a barrow and some scrub.
  words: [plains, steppe, steppes, open, flat, flats, flatland, grass, grassland, grasslands, meadow, meadows, prairie, heath,
          равнина, равнины, степь, степи, поле, луг, луга,
          równina, równiny, rownina, rowniny, step, stepy, pole, łąka, łąki]
  brook: 15
  side_road: 30
  patches:
    - {kind: hill, count: 1, size: [17, 9], lies: bend}
    - {kind: scrub, count: 3, size: [11, 6]}
    - {kind: hill, count: 1, size: [7, 6]}
    - {kind: forest, count: 0.5, size: [8, 6], lies: flank}
    - {kind: ruins, count: 0.4, size: [5, 4], lies: flank}

- name: farmland
  title: Farmland
  summary: A village on the road, among hedged fields and copses.
  words: [farm, farms, farmlands, farming, fields, village, villages, hedges, hedgerows, bocage, rural, countryside,
          поля, пашня, пашни, деревня, село, сельская, ферма,
          pola, wieś, wies, wioska, uprawne, rolniczy, wiejski]
  brook: 15
  side_road: 100
  village: 100
  houses: 4
  fields: 3
  patches:
    - {kind: forest, count: 1.5, size: [11, 7], lies: flank}
    - {kind: hill, count: 0.6, size: [14, 9], lies: bend}

- name: forest
  title: Forest
  summary: Thick woods, with a road and glades between them.
  words: [forests, forested, wood, woods, wooded, woodland, woodlands, woody, trees,
          лес, леса, лесная, лесной, лесистая, пуща, чаща,
          las, lasy, leśny, lesny, puszcza, bór, bor]
  brook: 20
  side_road: 25
  village: 15
  houses: 1
  patches:
    - {kind: forest, count: 2, size: [28, 24], lies: edge}
    - {kind: forest, count: 1, size: [15, 10], lies: bend}
    - {kind: forest, count: 4.5, size: [14, 10]}
    - {kind: scrub, count: 1, size: [8, 5]}

- name: hills
  title: Hills
  summary: Rolling hills, some of them wooded, with a road winding between.
  words: [hill, hilly, hillside, upland, uplands, highland, highlands, downs, rolling, foothills,
          холмы, холм, холмистая, возвышенность, предгорья,
          wzgórza, wzgorza, wzgórze, wzgorze, pagórki, pagorki, pagórkowaty, wyżyna, wyzyna]
  brook: 15
  side_road: 25
  village: 30
  houses: 2
  patches:
    - {kind: hill, count: 1, size: [28, 24], lies: edge, heart: forest}
    - {kind: hill, count: 1, size: [19, 12], lies: bend}
    - {kind: hill, count: 3.5, size: [18, 11]}
    - {kind: scrub, count: 1, size: [8, 5]}
    - {kind: forest, count: 0.7, size: [9, 6], lies: flank}

- name: marsh
  title: Marsh
  summary: Bogs and reeds along a slow brook, with firm ground between them.
  words: [marshes, marshy, marshland, marshlands, swamp, swamps, swampy, bog, bogs, boggy, fen, fens, fenland, wetland,
          wetlands, mire,
          болото, болота, болотистая, топь, топи, трясина,
          bagno, bagna, bagnisty, mokradła, mokradla, moczary, błota, blota]
  brook: 100
  side_road: 10
  village: 20
  houses: 2
  patches:
    - {kind: marsh, count: 2.5, size: [17, 11], lies: waterside}
    - {kind: deep_stream, count: 1, size: [10, 7], lies: flank}
    - {kind: marsh, count: 1.5, size: [12, 8]}
    - {kind: scrub, count: 1, size: [8, 5]}
    - {kind: forest, count: 0.7, size: [8, 6], lies: flank}

- name: river
  title: River valley
  summary: A deep river with a bridge and fords, a hamlet and water meadows.
  words: [rivers, riverside, riverbank, valley, valleys, vale, stream, ford, bridge,
          река, реки, речка, речная, долина,
          rzeka, rzeki, rzeczna, dolina]
  river: 100
  side_road: 20
  village: 80
  houses: 2.5
  fields: 0.5
  patches:
    - {kind: marsh, count: 1, size: [11, 8], lies: waterside}
    - {kind: hill, count: 1.5, size: [17, 10], lies: flank}
    - {kind: forest, count: 2, size: [12, 8]}

- name: mountains
  title: Mountain pass
  summary: A road between crags and steep slopes, with no way round the flanks.
  words: [mountain, mountainous, pass, passes, gorge, defile, canyon, crags, rocky, alpine,
          горы, гора, горный, горная, перевал, ущелье, скалы,
          góry, gory, góra, gora, górska, gorska, górski, przełęcz, przelecz, wąwóz, wawoz]
  patches:
    - {kind: steep_slope, count: 2, size: [38, 38], lies: edge, heart: impassable}
    - {kind: steep_slope, count: 1.5, size: [11, 8], lies: flank, heart: impassable}
    - {kind: hill, count: 1, size: [13, 8], lies: bend}
    - {kind: forest, count: 1.5, size: [9, 6]}
    - {kind: scrub, count: 1, size: [7, 5]}

- name: lakes
  title: Lakeland
  summary: Lakes that nobody can cross, with woods and necks of land between them.
  words: [lake, lakeland, lakeside, ponds, shore,
          озёра, озера, озеро, озёрный, озерный,
          jeziora, jezioro, pojezierze]
  side_road: 15
  village: 50
  houses: 2
  patches:
    - {kind: deep_stream, count: 1, size: [30, 26], lies: edge}
    - {kind: deep_stream, count: 2, size: [13, 8], lies: flank}
    - {kind: marsh, count: 0.7, size: [10, 7]}
    - {kind: forest, count: 2.5, size: [12, 8]}
    - {kind: hill, count: 0.7, size: [13, 8], lies: bend}
