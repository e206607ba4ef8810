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
    - A bone chute gapes <spot>. Steps beside it go down into the catacombs.
    - Candle stubs mark a slab <spot>, which lifts on a stair to the city's catacombs.
    words:
      worker: a bone-stacker
      horn: a thighbone flute
      food: a bag of almond funeral biscuits
      garb: a confraternity's hooded white robe
      tool: a gravedigger's short pick
      light: a terracotta grave lamp
      animal: a tame cave cricket
    feature:
    - name: Adoption Gallery
      text: Nameless skulls wait in rows. Wash one and give it a cushion, and it warns you of one danger.
      spot: before the candle stand
      nook: behind the cushioned skulls
      ploy: Ask yours to haunt <foe> for a night, and it will. In return it expects a visit every Monday of your life.
      props: [bones, shelves, lamp]
      outer: true
    - name: Feasting Room
      text: Stone couches face a table, with pipes for pouring wine to the dead. A cupful buys a minute's conversation.
      spot: among the stone couches
      nook: under the offering table
      ploy: Pour until you raise a relative of <foe>, and learn what would shame the family. Your own will also want a word.
      props: [table, benches, pipes]
      outer: true
    - name: Sunday Corridor
      text: Mummies hang in their best clothes, sorted by profession. Relatives have left fresh outfits, and there are spare hooks.
      spot: below the row of lawyers
      nook: in a trunk of clean collars
      ploy: Dress up and take a hook, and you can ambush <foe> at leisure. Each minute there dries you by a year.
      props: [rack, bones, chest]
    - name: Quarryman's Model
      text: A trapped miner carved these tunnels in miniature, from memory. Living people show on it as beads of damp.
      spot: beside the carved table
      nook: under the miner's bench
      ploy: Stop a tiny passage with your thumb, and <foe> meets a wall there. The thumb feels every blow struck against it.
      props: [table, rocks, benches]
      outer: true
    - name: Chandelier Chapel
      text: Every bone in the body hangs in this chandelier. Light it, and the living appear as skeletons too.
      spot: before the altar
      nook: under the altar step
      ploy: Greet <foe> by that light with news that you have both died. One of you will never quite stop believing it.
      props: [bones, altar, lamp]
    - name: Infants' Niches
      text: Small shelves hold dolls and clay whistles. Set any toy down, and unseen hands take it where you ask.
      spot: on the mothers' bench
      nook: in an unused niche
      ploy: They would love to play hide and seek with whatever <foe> is carrying. Afterwards they cry until one of you stays a turn.
      props: [shelves, benches]
    - name: Mourners' Lodge
      text: Tear bottles fill a rack, priced by sincerity. Uncork one, and you grieve beautifully for a total stranger.
      spot: beside the hiring desk
      nook: behind the cheapest bottles
      ploy: Walk up in full lament, and <foe> will stand aside for the funeral. You miss the deceased for years.
      props: [shelves, desk, pots]
      outer: true
    - name: Street of Signs
      text: Street names here match the city overhead. Knock on the roof, and someone in that cellar usually answers.
      spot: at the crossroads
      nook: behind the corner stone
      ploy: Have the baker above shout down as the voice of judgement, naming <foe>. He wants his father's skull found first.
      props: [columns, ladder]
      outer: true
    danger:
    - name: Bulging Wall
      text: Thighbones are stacked twenty feet high, and sagging outwards. Brush it, and a parish falls on you.
      spot: behind the timber shoring
      nook: in a gap under the bulge
      ploy: Pull one shinbone as <foe> goes by, and the digging out takes two turns. Six hundred people lose their rest.
      props: [bones, logs]
      outer: true
    - name: Lime Pit
      text: The plague dead lie under smooth white powder, which smokes where the roof drips. It burns damp skin.
      spot: on the carters' ramp
      nook: on a plank over the lime
      ploy: Whiten yourself with it to haunt <foe> as a convincing ghost. Brush it off, before you start to sweat.
      props: [pit, cart]
    - name: False Turnings
      text: Chalk arrows point everywhere, some drawn with a fingernail. Let go of the wall, and you wander until collapse.
      spot: by the tethering ring
      nook: beside the lost porter's bones
      ploy: Redraw three arrows, and <foe> will be gone for hours. You then have to remember which three.
      props: [bones, rocks]
      outer: true
    - name: Vacant Shelf
      text: One burial shelf is freshly cut, to exactly your length. Yawn near it, and you wake up bricked in.
      spot: by the mason's mortar tub
      nook: far inside the new shelf
      ploy: Walk <foe> here at the end of a tiring chase, and the shelf resizes itself. You will be just as tired.
      props: [shelves, tub]
    - name: Thin Roof
      text: Grit trickles from the roof, where roots and coffin ends show. Any thump brings down the cemetery above.
      spot: under the brick arch
      nook: beneath the hanging coffin
      ploy: Dare <foe> to stamp. What comes down will leave a hole under somebody's funeral.
      props: [coffin, rubble]
      outer: true
    - name: Draining Seats
      text: Each of these stone chairs has a drain beneath it. Whoever sits is held, and starts to wither.
      spot: on the central flagstones
      nook: under the end chair
      ploy: Offer <foe> the seat of honour, and get your answers before helping. Courtesy requires that you at least perch.
      props: [throne, bones]
    - name: Clear Gallery
      text: Water lies here so still that it looks like air. The stairs continue down, and so do unwary walkers.
      spot: on the last dusty step
      nook: on a ledge across the water
      ploy: Start a chase and swerve at the brink, and <foe> will plunge in. The cold cramps whoever goes to the rescue.
      props: [pool, stairs]
      outer: true
    - name: Beetle Room
      text: A ham bone on a string is spotless. The rustling brown floor cleans anything that lies down, or trips.
      spot: on the tarred platform
      nook: in the cleaning trough
      ploy: A scoopful down the neck would strip <foe> of all leather, cloth and dignity. The scoop leaks.
      props: [bones, tub]
    opportunity:
    - name: Jewelled Martyr
      text: A skeleton reclines in pearls, under the wrong name. Find his real one, scratched nearby, and he bestows <treasure>.
      spot: before the glass case
      nook: behind the velvet drape
      props: [coffin, bones, curtain]
    - name: Ferryman's Toll
      text: Coins from a million mouths fill a trough. Add your own fare, risking death without it, to earn <treasure>.
      spot: beside the dry landing
      nook: under the toll bench
      props: [tub, boat]
      outer: true
    - name: Mushroom Beds
      text: A grower's crop comes up in the shapes of things buried below. Careful digging under the oddest finds <treasure>.
      spot: between the raised beds
      nook: in a picker's basket
      props: [mushrooms, graves]
      outer: true
    - name: Lovers' Tomb
      text: Two skeletons lie a yard apart, reaching. Break the wall between them, and their hands let go of <treasure>.
      spot: beside the double tomb
      nook: behind the family tablet
      props: [coffin, bones]
    - name: Smugglers' Vault
      text: Six coffins are stencilled CHOLERA. Five are telling the truth, and the one without flies contains <treasure>.
      spot: by the handcart
      nook: under the tarpaulin
      props: [coffin, cart]
      outer: true
    - name: Painted Banquet
      text: A fresco shows diners, and one empty place. Sit there and eat something, and your neighbour passes you <treasure>.
      spot: before the painted wall
      nook: in a wine niche
      props: [benches, pots]
    - name: Dripstone Child
      text: Dripping water has glazed a kneeling figure in crystal. Patient chipping, without breaking a finger, would free <treasure>.
      spot: on the dry side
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
    - Eighty steps, with a coffin rest at every turn.
    - A quarry road, rutted by the night carts.
    - A stooping passage, where something crunches underfoot.
    - Burial shelves rise on both sides, like a ship's bunks.
    - An arch of shoulder blades, lapped like feathers.
    - A gallery where marigold petals have been freshly scattered.
    blocked:
    - text: A round stone seals the way. Roll it with the iron bar (<at>), or shove it and crush a toe.
      key: A tomb robber's iron bar has outlasted the tomb robber beside it.
    - text: A gate admits only the dead. Wear the burial tag (<at>), or lie cold on the stone for two turns.
      key: A lead burial tag, never filled in, swings from a nail.
    - text: Loose bones fill the tunnel, deep as a pond. Lay the coffin lid across (<at>), or sink and lose something.
      key: An undertaker's sample coffin lid displays six styles of handle.
    - text: A draught kills every flame, beside an open shaft. Follow the knotted cord (<at>), or crawl and risk the drop.
      key: A blind guide's cord is coiled up, knotted with directions.
    - text: A skeleton dog guards the arch, waiting for its walk. Bring the lead (<at>), or be bitten to the bone.
      key: A dog's lead hangs beside an epitaph reading WAIT THERE, BOY.
    - text: The stench from a recent vault turns you back. Carry the pomander (<at>), or retch until too weak to fight.
      key: An orange stuck with cloves hangs from a mourning ribbon.
    hidden:
    - text: A panel of skulls on a pivot, all of them plaster.
      clue: One skull in the wall has a maker's stamp.
    - text: A burial shelf with no back, once used by hunted worshippers.
      clue: A little fish is scratched beside one shelf, swimming inwards.
    - text: A quarrymen's shaft, with toeholds, above a false ceiling.
      clue: Fresh stone dust has settled in a neat square.
    - text: A stair inside the tomb of someone who never existed.
      clue: One epitaph has no dates, and reads ONLY A STEP AWAY.
    - text: A students' crawl, dug for parties, behind a heap of ribs.
      clue: A trail of corks ends at a pile of bones.
    - text: A robbers' hole, plugged with a rolled shroud.
      clue: All the candle flames lean towards one bundle of linen.
    entrances:
    - On the Day of Souls, and whenever anyone brings marigolds, the cemetery grating is unlocked.
    - A wine merchant's cellar connects, for customers who order a bottle of the Very Old.
    - A street caves in overhead, once two steps of the clock have passed.
    extras:
    - A grandmother sits <spot>, scolding her adopted skull for bad lottery numbers. She would swap it; its other advice is excellent.
    - A finger bone has been put <nook>, with a ring on. It points to the rest of its owner, who was rich.
    - A man has camped <spot> for six years, trying skulls against his wife's hat. He knows every tunnel, and will guide helpers.
    - A corpse candle is hidden <nook>. While it burns, the dead take you for a neighbour, and the living overlook you.
    - A dentist crouches <spot> with pliers and a bag. Catching him at it is worth a bribe, or a free extraction.
    wandering:
    - A guide counts her party again, and again gets one too many.
    - A skull rolls slowly by, trying a different niche.
    - Hooded brothers carry a pauper down, and need a sixth bearer.
    - A girl in her nightdress is delivering a drawing to her grandfather.
    - One foot, all bones, hops along looking at other people's ankles.
    - A lost reveller asks whether it is still carnival. His costume is decades old.
    home:
      trouble: assize
      titles:
      - Two Hundred and Six Defendants
      - The Strangler's Hand
      - Guilt by Articulation
      opening: The bones in these catacombs were stacked by shape, and nobody has their own. A court of ghosts has summoned a strangler, and up stood his right hand, attached to pieces of many innocent people. At dawn the whole skeleton goes into the kiln.
      signs:
      - A gap in some stacked bones <spot> has been labelled IN CUSTODY.
      - A ghost sits <spot>, worrying about her collarbone, which has never been in trouble.
      - Character references for a left shin have been filed <nook>.
      - Firewood is piled <spot>, with frost on it from the porters' hands.
      clock:
      - Every skull turns a little, to hear the closing speech.
      - Kiln smoke creeps along the roof, and the dead start wailing.
      - The skeleton burns. Everyone with a bone in it is gone.
      want:
        who: the Accused
        text: The Accused sits <spot>, gripping its own right wrist. In several voices, it offers a buried dowry to anyone who can soften <foe>.
      foe:
        who: Prosecutor Nunzia
        text: Prosecutor Nunzia paces <spot>, her throat bruised. Meet her eye, and you choke. She wants only the hand, and thinks the rest are strangers.
      levers:
      - text: A bone-setter waits <spot>, able to detach the hand if three people hold it. Offer <foe> that alone, and keep your collar buttoned.
        rumour: Any joint will come apart, according to someone cracking her knuckles near <where>.
      - text: A carter's tally, stowed <nook>, traces each bone. The smallest rib belonged to the baby of <foe>. Show her the entry.
        rumour: The carter who moved the graveyards left his lists near <where>.
      secrets:
      - text: The hand's true owner, a ghost, cowers <spot>. He was hanged for it wrongly. The real strangler is the judge, and <foe> adores him.
        rumour: One ghost at <where> hides whenever the judge clears his throat.
      - text: <want> has hidden a confession <nook>. The hand has killed twice down here. The other bones helped, and some enjoyed the outing.
        rumour: Two visitors never came back from <where>, and their scarves did.
      wandering: An usher of <foe> measures your forearm, in case it is an accomplice.
      beyond: The overflow from the old graveyards was tipped here, and with it something that <foe> has not entered in evidence.
