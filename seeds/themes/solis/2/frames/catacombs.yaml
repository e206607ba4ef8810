frames:
  catacombs:
    scale: place
    setting: cave
    biomes: [bone-market, ash-baths]
    names:
    - The Lower Parish
    - Six Million Neighbours
    - The Quarry of Souls
    openings:
    - The city was quarried out of these tunnels, and its people have gone back to fill the hole.
    - When the graveyards burst, their dead were carted to these catacombs by night, and stacked without their names.
    - In these catacombs the living adopt a skull, polish it and ask it favours. The unchosen wait in millions.
    doors:
    - A stone coffin stands on end <spot>. Its lid is a door to the catacombs.
    - A line of candle stubs starts <spot>, and winds away down to the city’s catacombs.
    words:
      worker: a bone-stacker
      horn: a thighbone flute
      food: a bag of almond funeral biscuits
      garb: a confraternity’s hooded white robe
      tool: a gravedigger’s short pick
      light: a terracotta grave lamp
      animal: a tame cave cricket
    feature:
    - name: Adoption Gallery
      text: Nameless skulls wait in rows. Wash one and give it a cushion, and it warns you of one danger.
      spot: beside the votive candles
      nook: behind the cushioned skulls
      ploy: Ask yours to haunt <foe>, who will be too distracted to keep watch. It expects a visit every Monday of your life.
      props: [bones, shelves, lamp]
      outer: true
    - name: Feasting Room
      text: Stone couches face a table, with pipes for pouring wine to the dead. A cupful buys a minute’s conversation.
      spot: among the stone couches
      nook: under the offering table
      ploy: Pour until you raise an ancestor of <foe>, and learn one shameful family secret. Your own dead then tell the party yours.
      props: [table, benches, pipes]
      outer: true
    - name: Sunday Corridor
      text: Mummies hang in their best clothes, sorted by profession. Relatives have left fresh outfits, and there are spare hooks.
      spot: below the row of lawyers
      nook: in a trunk of clean collars
      ploy: Dress up, take a hook and have <foe> led past, for a perfect ambush. Each minute of hanging ages you a year.
      props: [clothes, bones, chest]
    - name: Quarryman’s Model
      text: A trapped miner carved these tunnels in miniature, from memory. Living people show on it as beads of damp.
      spot: beside the carved table
      nook: under the miner’s bench
      ploy: Stop a tiny passage with your thumb, and <foe> meets a wall there. The thumb feels every blow struck against it.
      props: [table, benches]
      outer: true
    - name: Chandelier Chapel
      text: Every bone in the body hangs in this chandelier. Light it, and the living appear as skeletons too.
      spot: before the altar
      nook: under the altar step
      ploy: Bring <foe> into that light and announce that you have both died, so nothing is worth fighting over. You will half believe it forever.
      props: [bones, altar, lamp]
    - name: Infants’ Niches
      text: Small shelves hold dolls and clay whistles. Set any toy down, and unseen hands take it where you ask.
      spot: on the mothers’ bench
      nook: in an unused niche
      ploy: Ask, and the hands will steal one small thing from <foe>. Afterwards they cry until one of you stays a turn to play.
      props: [shelves, benches]
    - name: Mourners’ Lodge
      text: Tear bottles fill a rack, priced by sincerity. Uncork one, and you grieve beautifully for a total stranger.
      spot: beside the hiring desk
      nook: behind the cheapest bottles
      ploy: Walk up in full lament, and <foe> will stand aside for the funeral. You go on missing that stranger for years.
      props: [bottles, desk]
      outer: true
    - name: Street of Signs
      text: Street names here match the city overhead. Knock on the roof, and someone in that cellar usually answers.
      spot: at the crossroads
      nook: behind the corner stone
      ploy: A baker overhead will boom one order down the drains, and <foe> will obey it as heaven’s. He wants his father’s skull found first.
      props: [sign]
      outer: true
    danger:
    - name: Bulging Wall
      text: A wall of thighbones, twenty feet high, sags outwards. Brush it, and a whole parish falls on you.
      spot: under a sound arch nearby
      nook: in a gap under the bulge
      ploy: Lead <foe> past and pull out one bone, and the digging out takes two turns. Six hundred ghosts will blame you.
      props: [bones]
      outer: true
    - name: Lime Pit
      text: The plague dead lie under smooth white powder, which smokes where the roof drips. It burns damp skin.
      spot: on the carters’ ramp
      nook: on a platform over the lime
      ploy: Whiten yourself with it, and you can scare <foe> into flight as a plague ghost. It burns as soon as you sweat.
      props: [pit]
    - name: False Turnings
      text: Chalk arrows point everywhere, some drawn with a fingernail. Let go of the wall, and you wander until collapse.
      spot: by the tethering ring
      nook: beside the lost porter’s bones
      ploy: Redraw three arrows and lure <foe> in, to be lost for two turns. Whoever plays the bait is lost for one.
      props: [bones, rocks]
      outer: true
    - name: Vacant Shelf
      text: One burial shelf is freshly cut, to exactly your length. Yawn near it, and you wake up bricked in.
      spot: by the mason’s mortar tub
      nook: far inside the new shelf
      ploy: Lead <foe> here on a long chase, and the first to yawn is walled up. You will be just as tired.
      props: [shelves, tub]
    - name: Thin Roof
      text: Grit trickles from the roof, where roots and coffin ends show. Any thump brings down the cemetery above.
      spot: under the brick arch
      nook: beneath the hanging coffin
      ploy: Tiptoe through, pursued, then throw something heavy to bury <foe> to the neck. A funeral comes down too, and wants an explanation.
      props: [coffin, rubble]
      outer: true
    - name: Draining Seats
      text: Shrivelled monks fill all but two of these stone chairs. Whoever sits is held, and starts to wither.
      spot: on the central flagstones
      nook: under the end chair
      ploy: Invite <foe> to a seated parley, and name your terms for a rescue. You must sit first, and will lose a year.
      props: [throne, bones]
    - name: Clear Gallery
      text: Dust floats on what looks like air. The stairs continue under icy water, and unwary walkers plunge in.
      spot: on the dry upper landing
      nook: on a tomb across the water
      ploy: Let <foe> chase you here, and swerve at the brink. The plunge takes out all fight, but somebody must dive to the rescue.
      props: [pool, stairs]
      outer: true
    - name: Beetle Room
      text: The brown floor rustles around a spotless ham bone. Beetles strip the flesh from anyone who trips or kneels.
      spot: on the tarred platform
      nook: in the cleaning trough
      ploy: Carry a scoopful to <foe> and tip it, for a turn of frantic scratching. The scoop leaks, and they eat your boots.
      props: [bones, tub]
    opportunity:
    - name: Jewelled Martyr
      text: A skeleton reclines in pearls, under the wrong name. Find his real one, scratched nearby, and he bestows <treasure>.
      spot: before the glass case
      nook: behind the velvet drape
      props: [coffin, bones, curtain]
    - name: Ferryman’s Toll
      text: A stone ferryman holds out his palm. Pay every coin you carry, and his other hand releases <treasure>.
      spot: beside the dry landing
      nook: under the toll bench
      props: [statue, coins, benches]
      outer: true
    - name: Mushroom Beds
      text: A grower’s crop comes up in the shapes of things buried below. Careful digging under the oddest finds <treasure>.
      spot: between the raised beds
      nook: in a picker’s basket
      props: [mushrooms, basket]
      outer: true
    - name: Lovers’ Tomb
      text: Two skeletons lie a yard apart, reaching. Break the wall between them, and their hands let go of <treasure>.
      spot: beside the double tomb
      nook: behind the family tablet
      props: [coffin, bones]
    - name: Smugglers’ Vault
      text: Six coffins are stencilled CHOLERA, and five mean it. Open the one that the flies ignore to find <treasure>.
      spot: by the handcart
      nook: under the tarpaulin
      props: [coffin, cart]
      outer: true
    - name: Painted Banquet
      text: A fresco shows diners, and one empty place. Sit there and eat something, and your neighbour passes you <treasure>.
      spot: before the painted wall
      nook: behind the wine jars
      props: [painting]
    - name: Dripstone Angel
      text: Dripping water has glazed a praying statue in crystal. An hour’s delicate chipping at its hands would free <treasure>.
      spot: on a patch of dry floor
      nook: behind a stone curtain
      props: [crystals, statue]
    - name: Sorting Floor
      text: A skeleton on the bench lacks only a kneecap. Find one that fits, and it points out <treasure>.
      spot: beside the sorting bench
      nook: in the bin marked Ribs
      props: [bones, table]
      outer: true
    normal:
    - A lane of skulls, polished at shoulder height by passers-by.
    - A soot line on the roof marks the way.
    - Eighty steps, with a coffin rest at every bend.
    - A quarry road, rutted by the night carts.
    - A stooping passage, where something crunches underfoot.
    - Burial shelves rise on both sides, like a ship’s bunks.
    - An arch of shoulder blades, lapped like feathers.
    - A gallery where marigold petals have been freshly scattered.
    blocked:
    - text: A round stone seals the way. Roll it with the iron bar (<at>), or shove it and crush a toe.
      key: A tomb robber’s iron bar has outlasted the tomb robber beside it.
    - text: A gate admits only the dead. Wear the burial tag (<at>), or play dead before it for two turns.
      key: A lead burial tag, never filled in, swings from a nail.
    - text: Loose bones fill the tunnel, deep as a pond. Lay the coffin lid across (<at>), or sink and lose something.
      key: An undertaker’s sample coffin lid displays six styles of handle.
    - text: A draught kills every flame, beside an open shaft. Follow the knotted cord (<at>), or crawl and risk the drop.
      key: A blind guide’s cord is coiled up, knotted with directions.
    - text: A skeleton dog guards the arch, waiting for its walk. Bring the lead (<at>), or be bitten to the bone.
      key: A dog’s lead hangs beside an epitaph reading WAIT THERE, BOY.
    - text: The stench from a recent vault turns you back. Carry the pomander (<at>), or retch until too weak to fight.
      key: An orange stuck with cloves hangs from a mourning ribbon.
    hidden:
    - text: A panel of skulls on a pivot, all of them plaster.
      clue: One skull in the wall has a maker’s stamp.
    - text: A burial shelf with no back, once used by hunted worshippers.
      clue: A little fish is scratched beside one shelf, swimming inwards.
    - text: A quarrymen’s shaft, with toeholds, above a false ceiling.
      clue: Fresh stone dust has settled in a neat square.
    - text: A stair inside the tomb of someone who never existed.
      clue: One epitaph has no dates, and reads ONLY A STEP AWAY.
    - text: A students’ crawl, dug for parties, behind a heap of ribs.
      clue: A trail of corks ends at a pile of bones.
    - text: A robbers’ hole, plugged with a rolled shroud.
      clue: All the candle flames lean towards one bundle of linen.
    entrances:
    - On the Day of Souls, and whenever anyone brings marigolds, the cemetery grating is unlocked.
    - A wine merchant’s cellar connects, for customers who order a bottle of the Very Old.
    - A street caves in overhead, once two steps of the clock have passed.
    extras:
    - A grandmother sits <spot>, scolding her adopted skull for bad lottery numbers. She would swap it, though it always smells a trap.
    - A finger bone has been put <nook>, with a ring on. It points to the rest of its owner, who was rich.
    - A widower has camped <spot> for years, trying his wife’s hat on skulls. Help for an hour, and he guides you anywhere.
    - A corpse candle is hidden <nook>. While it burns, the dead take you for a neighbour, and the living overlook you.
    - A dentist crouches <spot>, stealing teeth for dentures. He will buy your silence with coin, gossip or a free extraction.
    wandering:
    - A guide counts her party again, and again gets one too many.
    - A skull rolls slowly by, trying a different niche.
    - Hooded brothers carry a pauper down, and need a sixth bearer.
    - A girl in her nightdress is delivering a drawing to her grandfather.
    - One foot, all bones, hops along looking at other people’s ankles.
    - A lost reveller asks whether it is still carnival. His costume is decades old.
