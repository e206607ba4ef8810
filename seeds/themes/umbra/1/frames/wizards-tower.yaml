frames:
  wizards-tower:
    about: A wizard’s tower, a sorcerer’s house of stairs, with a library, laboratory, observatory and summoning circle.
    scale: place
    setting: masonry
    biomes: [rookery, grey-stones, charcoal-pits]
    names:
    - The Black Spire
    - The Unlit Tower
    - Starcross Spire
    openings:
    - A wizard raised this tower in one winter. No quarry was opened, but nine churchyards lost their stones.
    - Snow never lies on this wizard’s tower, and no bird has been seen to land there.
    - The village sent a servant to this wizard’s tower every spring. None came home, and no bell was rung.
    - This tower’s shadow points north at all hours. Nothing has grown there since the wizard came.
    - Lightning strikes this tower in every storm. The wizard who built it chose the hill for that.
    - Three kings came on foot to this tower, to consult its wizard. Each went home and began a war.
    doors:
    - A stair begins <spot>, and winds up into a wizard’s tower.
    - A narrow bronze door stands <spot>, at the foot of a wizard’s tower.
    feature:
    - name: Petitioners’ Hall
      seen: Benches face a grille in the wall. Hundreds of requests are pinned round it, most about sick children.
      text: Behind the grille is a closet with a stool. Any voice from there is heard as the wizard’s own.
      shape: hall
      spot: among the benches
      nook: behind the pinned requests
      props: [benches, railing]
      outer: true
    - name: Chained Library
      seen: Every book is chained to its shelf. The bindings have pores, and scars.
      text: A turn’s reading answers one question about magic or the dead. The reader’s nose bleeds throughout.
      shape: gallery
      spot: at the reading desk
      nook: behind a row of folios
      props: [shelves, book, chains]
    - name: Star Chamber
      seen: A brass tube points through a slot in the wall. The stars in it are not ours.
      text: Swung downward, it shows any one location as it is now, without sound. Those who are watched feel it.
      shape: round
      spot: beside the brass tube
      nook: under a heap of charts
      props: [telescope, desk]
    - name: Servants’ Garret
      seen: Twelve cots stand in a row, each with a bundle from home. None has been untied.
      text: The bundles hold plain clothes and stale bread. No spell can see or reach beneath the cots, where rowan is nailed.
      shape: ell
      spot: between the cots
      nook: inside a bundle
      props: [bed, sacks]
      outer: true
    - name: Specimen Room
      seen: Jars line the walls. What is in them grows more like a child along the row.
      text: The spirit in the jars burns fiercely. Everything in them turns to face the nearest living thing outside this room.
      shape: chamber
      spot: at the end of the row
      nook: behind the largest jar
      props: [bottles, shelves]
    - name: Great Stair
      seen: A stair winds round an empty well. A basket hangs in it, on a rope and counterweight.
      text: The basket carries one person silently from top to bottom. Dropped, the counterweight would crush whatever stood below [harm 3 dodge].
      shape: stair
      spot: on the half landing
      nook: under a loose tread
      props: [stairs, basket, ropes]
      outer: true
    - name: Physic Garden
      seen: Black hellebore and henbane grow in a walled court. Each bed is six feet long.
      text: Servants lie under them. There are two doses to bring sleep, and one that counterfeits death for an hour.
      shape: yard
      spot: on the gravel walk
      nook: under a bell glass
      props: [flowers, graves]
      outer: true
    - name: Cold Kitchen
      seen: One plate, one cup and one knife lie on the table. Frost furs the larder door.
      text: Nothing changes in the larder. A dying person laid there gets no worse, for as long as the door is shut.
      shape: chamber
      spot: beside the table
      nook: behind the salt box
      props: [table, pots, furnace]
      outer: true
    danger:
    - name: Summoning Floor
      seen: A silver ring is let into the floor. Inside it, the stone is worn by pacing.
      text: What paces is unseen, and mauls anything that crosses the silver. There is room to go round.
      harm: 3 dodge
      shape: octagon
      spot: well outside the ring
      nook: under a candlestick
      props: [circle, lamp]
    - name: Hall of Glasses
      seen: Sheets cover a row of tall mirrors. One has slipped, and shows your own face, long dead.
      text: Whoever meets its eyes is seized by the throat. Cover the glass, or pass looking down.
      harm: 2 resist
      shape: gallery
      spot: behind the covered mirrors
      nook: under a fallen sheet
      props: [mirror, curtain]
    - name: Lightning Room
      seen: A copper rod comes down through the roof, to a scorched table. Your hair lifts.
      text: A spark leaps to any metal carried within a spear’s length of the table. Metal thrown there draws it off for a minute.
      harm: 2 dodge
      shape: turret
      spot: well back from the table
      nook: behind a glazed jar
      props: [table, chains, machine]
    - name: Still Room
      seen: Glass vessels cover a bench. One has been dripping for years, and has bored through the floor.
      text: A jolt to the bench topples the rest. Their fumes take the skin from the throat.
      harm: 2 endure
      shape: ell
      spot: by the open flue
      nook: in the cold furnace
      props: [bottles, table, furnace]
    - name: Withering Room
      seen: Dust lies ankle deep inside a chalk square. A moth flies over the line, and falls as powder.
      text: Years pass in moments within the square. It withers a limb, rots a rope, or rusts through any lock put there.
      harm: 2 endure
      shape: chamber
      spot: outside the chalk
      nook: behind an hourglass
      props: [sand, bones]
    - name: Warded Threshold
      seen: A line of writing crosses the floor. Charred bones lie along it, in heaps.
      text: Fire takes whoever reads the line while crossing it. Those who cannot read, or do not look, are safe.
      harm: 2 resist
      shape: tee
      spot: in the porter’s corner
      nook: beneath a scorched flagstone
      props: [boots, arch]
      outer: true
    - name: Upward Shaft
      seen: Grit trickles from the floor to the ceiling, far above. A man lies broken against it.
      text: Whoever steps into the middle of the room falls upward. Near the walls, the floor still holds them.
      harm: 2 dodge
      shape: round
      spot: close to the wall
      nook: behind a wall bracket
      props: [bones, rubble]
      outer: true
    - name: Broken Balcony
      seen: A terrace juts over the drop, with no rail. Knotted cords hang along it, humming.
      text: Each knot holds a gale. Brushing a cord looses one, which throws people towards the edge.
      harm: 2 dodge
      shape: yard
      spot: in the lee of the doorway
      nook: behind a rain spout
      props: [ropes, window]
      outer: true
    opportunity:
    - name: Brazen Head
      seen: A brass head stands on a pillar, with its jaws shut on something. Its eyes follow you.
      text: It shears through any hand [harm 2 dodge], but must open to answer any question. On its tongue is <treasure>.
      shape: apse
      spot: before the pillar
      nook: behind the pillar’s base
      props: [statue, columns]
    - name: Apprentice’s Cell
      seen: A stone boy sits at a desk, with one finger on an open book. A box lies beneath.
      text: Reading on from his finger begins the same change [harm 2 resist]. Close the book, and take his box, with <treasure>.
      shape: closet
      spot: beside the cot
      nook: under the thin pillow
      props: [statue, desk, book]
    - name: Athanor
      seen: A squat furnace glows, with no fuel in it. Something like a lizard lies curled round a crucible.
      text: The salamander [threat 3] leaves its bed for any larger fire. The crucible has been protecting <treasure>.
      shape: round
      spot: back from the heat
      nook: in the ash pit
      props: [furnace, pots]
    - name: Scrying Pool
      seen: Ink fills a stone basin. It shows the house where you were born, with the door open.
      text: Whoever looks while reaching in is pulled under [harm 2 resist]. A blindfolded arm finds the bottom, and <treasure>.
      shape: shaft
      spot: by the basin’s step
      nook: under the basin’s lip
      props: [pool, lamp]
    - name: Payment Room
      seen: 'Shelves hold what people paid: braids, teeth, a cradle. A suit of armour stands before the top shelf.'
      text: The empty armour [threat 3 armour 2] allows an exchange, for something the giver will miss. It stands guard over <treasure>.
      shape: chamber
      spot: by the lower shelves
      nook: inside the cradle
      props: [shelves, statue, chest]
    - name: Familiar’s Cage
      seen: Something with a child’s hands sits starved in a silver cage. It crouches over a bag.
      text: It [threat 2] savages any hand, but lies quiet once it is given blood. The bag hides <treasure>.
      shape: turret
      spot: out of the cage’s reach
      nook: under the feeding dish
      props: [cage, bones]
      outer: true
    - name: Orrery
      seen: Iron planets sweep round the room, at the height of a head. Their sun is a hinged globe.
      text: The arms break bones [harm 2 dodge], but pause together at each eclipse, once a minute. The sun opens on <treasure>.
      shape: octagon
      spot: beyond the outermost arm
      nook: among the floor gears
      props: [gears, machine]
    - name: Rival’s Grave
      seen: A grave slab is chained down at each corner. A closed hand has come up beside it.
      text: It grips whoever pulls [harm 2 endure], but opens if one chain is struck off. It has been offering <treasure>.
      shape: yard
      spot: by the courtyard wall
      nook: under a chain’s staple
      props: [graves, chains]
      outer: true
    normal:
    - A stair worn by something heavy being dragged down.
    - Candles light as you near them, and smell of hair.
    - A curving passage, chalked with one long calculation.
    - An outside stair, with the wind pulling at it.
    - Books are stacked along both walls, swollen with damp.
    - A corridor of portraits, each with its mouth painted out.
    - The stones of this passage are as warm as skin.
    - An iron ladder, through a hatch scratched from beneath.
    blocked:
    - text: A door has a palm-shaped hollow for a lock. Use the wax hand (<at>), or break it [harm 2 dodge].
      key: A wax cast of a long hand lies in a case.
    - text: A sheet of green flame fills the arch [harm 2 dodge]. The black cloth (<at>) puts it out.
      key: A black altar cloth is furred with frost.
    - text: The steps here are unseen, and some are missing [harm 2 dodge]. Scatter the ashes (<at>) to show them.
      key: An urn of fine ashes is labelled with a woman’s name.
    - text: A stone hound [threat 3 armour 2] lies across the passage. Call it by name (<at>), or fight.
      key: A great collar is engraved with the name VIGIL.
    - text: This passage returns walkers to its start. Follow the red thread (<at>), or try for two turns.
      key: A red thread is wound round a dead servant’s wrist.
    - text: A darkness here bites [harm 1 endure], and swallows common light. Carry the corpse candle (<at>).
      key: A thick grey candle has a wick of plaited hair.
    hidden:
    - text: A door that exists only in its reflection.
      clue: A hand mirror is nailed up, facing a blank wall.
    - text: A servants’ crawl, behind the lowest shelf.
      clue: Small knees have polished the floor, up to the wall.
    - text: A painted archway, which can be walked through.
      clue: Dead leaves have blown out of a picture.
    - text: A flue with rungs, for something that came by night.
      clue: Sooty prints, with three toes, lead from the hearth.
    - text: A length of wall that is only a seeming.
      clue: One stretch of stonework casts no echo.
    - text: A stair beneath a flagstone that weighs nothing.
      clue: One flagstone trembles in the draught.
    entrances:
    - A chute at the tower’s foot is heaped below with bones. It can be climbed.
    - A door appears in the north face at the clock’s second step, and stays.
    - The carrier still leaves flour in a hoist, which is drawn up at dusk.
    extras:
    - A stick of red chalk lies <nook>. Nothing summoned can cross its line, and there is enough for ten feet.
    - A stoppered flask stands <spot>, with someone’s last breath in it. It would revive one person who has just drowned or choked.
    - A list of servants hangs <spot>. Beside each name is a date, and how long they took to die.
    - A smoked lens lies <nook>. Through it, enchanted things seem to drip.
    - A child’s shadow is pinned <spot>, with four nails. Freed, it goes ahead, and shrinks back from the next Danger.
    wandering:
    - A homunculus [threat 1] drags a lancet along the floor, looking for the blood that it was promised.
    - <name>, a hedge scholar [threat 0], came to steal one page, read it, and cannot stop weeping.
    - A shadow with no owner [threat 2] slides along the wall, and tears at each of yours.
    - Two book thieves [threat 2] drag a third, whose eyes have been burned out by a page.
    - Every flame leans one way, and a word is spoken that makes the ears bleed [harm 1 resist].
    - A stitched hound [threat 3], still raw at the seams, follows whoever last bled.
    - A flayed bird [threat 1] repeats the last words of a servant, and dives at the light.
    - A witch-hunter [threat 3 armour 1] has burned two servants alive, and takes the party for more.
    - A ball of lightning drifts down the passage, towards the most metal [harm 2 dodge].
    - A dead maid [threat 1] is still trying to escape, and claws anyone who stands between her and the stairs.
    loot:
    - a lump of made gold, in the shape of a heart [worth 3]
    - an astrolabe that gives the hour of its holder’s death, and is never wrong [worth 3]
    - a book of three spells, bound shut with wire [worth 4]
    - a phial of quicksilver that creeps towards spoken lies [worth 3]
    - a rod of black glass, with one stroke of lightning left in it [worth 3]
    - a set of silver lancets, much used [worth 1]
    - a bezoar in a gold cage, proof against one poisoning [worth 2]
    - a king’s letter, asking how a brother might be made to sicken [worth 3]
    - a candle that burns only while someone nearby is asleep [worth 2]
    - a ring that casts the shadow of its last wearer [worth 2]
    gates:
    - text: A carved face in the door demands a memory, and takes it [harm 1 resist].
      ways: Give it a grief, give it a joy, or stop its mouth with wax and force the hinges.
    - text: The stair has come apart, and its steps drift in the air [harm 2 dodge].
      ways: Rope them together, leap as they pass, or load one until it sinks to you.
    - text: Two bronze sentries [threat 3 armour 2] strike at anything that casts a shadow.
      ways: Pass in darkness, light yourself from every side, or draw them off with a cloak on a pole.
    - text: A curtain of glass threads hangs across the way, each one a razor [harm 2 dodge].
      ways: Shatter them with thrown stones, push through behind a door, or melt them.
    upheavals:
    - verb: turn the great hourglass
      control: An hourglass as tall as a man hangs <spot>, on a pivot.
      text: Until the next step, everything on a path moves as if under water. Arrows hang, falls are harmless, and running tears the muscles [harm 1 endure].
    - verb: break the binding seal
      control: A lead seal <spot> holds the spirits that carried the tower’s stones.
      text: Until the next step, they howl along every path, and dash lone walkers against the walls [harm 2 dodge]. Those who link arms are left alone.
    - verb: uncover the black lamp
      control: A lamp stands <spot> under a lead hood, leaking darkness.
      text: Until the next step, no light shines anywhere, but living bones glow through the flesh. Whoever hurries on a stair falls [harm 1 dodge].
