frames:
  ruined-keep:
    about: A ruined keep, a border castle or fortress with towers, battlements and a dungeon, broken by siege.
    scale: place
    setting: masonry
    biomes: [muster-field, rookery, gallows-road]
    names:
    - Harrow Keep
    - The Warden’s Grave
    - Blackscar Castle
    openings:
    - This keep held out for eleven months. The relief came in the twelfth, and buried what it found.
    - The king threw down one wall of this keep, so that it could never defy him again.
    - For generations, the valley ran to this keep when the beacons burned. The last time, its gate stayed shut.
    - An ash tree grows from the top of this keep. Fire has turned the stones below it pink.
    - The border moved in one night, and left this keep among enemies. No help was ever sent to its garrison.
    - Every farm nearby has walls of stolen stone, but none was taken from this ruined keep.
    doors:
    - A broken drawbridge lies <spot>, and leads to the gate of a ruined keep.
    - A postern hangs open <spot>. Behind it, a stair climbs into a ruined keep.
    feature:
    - name: Gate Passage
      seen: Arrow slits line both walls, and holes pierce the vault. One leaf of the gate still hangs.
      text: A ladder leads above the vault, where stones are piled ready to drop through the holes [harm 2 dodge].
      shape: gallery
      spot: in the porter’s recess
      nook: inside an arrow slit
      props: [arch, ladder]
      outer: true
    - name: Roofless Hall
      seen: Nettles grow down the length of the hall. The high table still stands, under a rag of banner.
      text: The table is four inches of oak. Overturned, it shelters six people from any shot.
      shape: hall
      spot: before the high table
      nook: in the cold fireplace
      props: [table, banner, benches]
    - name: Inner Ward
      seen: Rows of low mounds fill the yard, around a well. The later mounds are shorter and closer together.
      text: The well is sweet again. A ledge ten feet down has standing room for two, out of sight.
      shape: yard
      spot: beside the well
      nook: in the well bucket
      props: [well, graves]
      outer: true
    - name: Siege Kitchen
      seen: Strips of harness lie in a dry cauldron. The shelves have been scraped until the wood is white.
      text: The chimney has iron rungs, and a smoking loft where voices from every neighbouring room can be heard.
      shape: ell
      spot: beside the great hearth
      nook: in the bread oven
      props: [cauldron, shelves, furnace]
      outer: true
    - name: Watch Turret
      seen: An iron fire basket stands by the window. Days are scratched on the sill in sevens.
      text: The window commands every entrance. A fire in the basket is seen in three villages, and someone will come.
      shape: turret
      spot: beside the fire basket
      nook: under the window seat
      props: [window, fire]
    - name: Armoury
      seen: The racks are bare of swords. Pikes remain, and a row of straw men in helmets.
      text: The straw men were made to fill the walls. In poor light they pass for sentries, and one person can carry two.
      shape: chamber
      spot: between the racks
      nook: inside a straw man
      props: [rack, hay]
    - name: Garrison Chapel
      seen: Pallets cover the chapel floor. The altar cloth has been torn into strips, and rolled.
      text: The bandages are clean, and a surgeon’s needle is stuck in one. The door can be barred from inside.
      shape: apse
      spot: among the pallets
      nook: behind the wooden saint
      props: [altar, bed, statue]
    - name: Empty Stables
      seen: Twenty halters hang at twenty mangers. Swallows have built along the beams.
      text: The loft is full of dry bracken, and has a trap over each stall. The swallows cry at anyone entering.
      shape: nave
      spot: in the farrier’s bay
      nook: at the bottom of a manger
      props: [manger, hay, nest]
      outer: true
    danger:
    - name: Hanging Portcullis
      seen: A portcullis hangs crooked across the room. Its chain is hooked on one bending spike.
      text: Touching the bars or the chain brings it down. There is room to pass beneath by stooping.
      harm: 3 dodge
      shape: tee
      spot: in the guards’ alcove
      nook: behind the broken winch
      props: [chains, railing, wheel]
      outer: true
    - name: Burnt Floor
      seen: Charred boards sag between two great beams. Through the gaps you can see the cellar.
      text: The boards break at the first step. Either beam will carry people in single file.
      harm: 2 dodge
      shape: chasm
      spot: by the stone hearth
      nook: behind a charred joist
      props: [bridge, pit]
    - name: Breach
      seen: Rubble slopes up to a gap in the wall. Rusty iron points show in the grass.
      text: Caltrops were sown wherever grass now grows. The bare blocks make safe stepping stones.
      harm: 1 dodge
      shape: yard
      spot: below the broken wall
      nook: under a stone shot
      props: [rubble, spikes]
      outer: true
    - name: Oubliette
      seen: The floor slopes from all sides to a round hole. Fingernails have scored the slime at its lip.
      text: Whoever leaves the level walk slides in, and drops twenty feet. Nobody climbs out without a rope.
      harm: 2 dodge
      shape: shaft
      spot: on the level walk
      nook: behind a ring bolt
      props: [pit, chains]
    - name: Spanned Engine
      seen: A great crossbow stands on a frame, wound and loaded. Its cord hums when you move.
      text: Any jolt to the frame looses the bolt down the middle of the room. With care, two people can aim it first.
      harm: 2 dodge
      shape: gallery
      spot: against the side wall
      nook: in the bolt chest
      props: [machine, chest]
      outer: true
    - name: Sappers’ Gallery
      seen: The tower’s footings rest on scorched props. Brushwood and tubs of pitch are packed between them.
      text: A spark in the brushwood sets them roaring, and brings masonry down on all beside the props.
      harm: 3 dodge
      shape: cavern
      spot: under the uncut bedrock
      nook: in a spoil basket
      props: [logs, tub, basket]
    - name: Wall Walk
      seen: The parapet leans outward, with daylight in its joints. Ivy is all that ties it to the wall.
      text: It goes over with anyone who leans or is thrown against it. The inner side is firm.
      harm: 2 dodge
      shape: gallery
      spot: on the walk’s inner side
      nook: deep in the ivy
      props: [rubble, window]
      outer: true
    - name: Uneven Stair
      seen: The stair climbs unevenly. One step is chipped all over, and a broken man lies at the bottom.
      text: The chipped step was built too high, to throw attackers. Anyone running falls, unless they know of it.
      harm: 1 dodge
      shape: stair
      spot: at the stair’s foot
      nook: under the dead man’s helmet
      props: [stairs]
      outer: true
    opportunity:
    - name: Lady’s Solar
      seen: A curtained bed stands on a shelf of broken floor, high overhead. A casket sits on the pillow.
      text: The bed slides off if a rope is hooked to it [harm 2 dodge]. Climb the chimney breast instead, for <treasure>.
      shape: chamber
      spot: in the window bay
      nook: behind a rotted hanging
      props: [bed, curtain, rubble]
    - name: Paymaster’s Post
      seen: A dead man in armour sits on an iron chest. His sword is free of rust.
      text: He fights [threat 3 armour 2] until told that he is relieved. His charge all these years has been <treasure>.
      shape: octagon
      spot: a sword’s length from the chest
      nook: behind a propped shield
      props: [chest, bones, banner]
    - name: Ravens’ Mews
      seen: Ravens have heaped a nest on the falcons’ highest perch. Bright things are woven through it.
      text: The pair [threat 1] go for a climber’s eyes, but will leave for meat. Among the finger bones is <treasure>.
      shape: turret
      spot: below the perches
      nook: behind the falconer’s bench
      props: [nest, bird, cage]
      outer: true
    - name: Cistern
      seen: A horse’s bones lie in green water, where besiegers threw it. A taut chain runs down beside them.
      text: The water sickens anyone it wets [harm 1 endure]. Hauled up in gloves, the chain brings a pot and <treasure>.
      shape: lake
      spot: on the drawing platform
      nook: under a leather bucket
      props: [pool, chains, bones]
    - name: Hostage’s Room
      seen: A child has drawn horses round the walls. One is on a loose stone, under a cracked lintel.
      text: Prop the lintel, or it drops when the stone is drawn [harm 2 dodge]. The child’s hiding place still has <treasure>.
      shape: round
      spot: beside the small bed
      nook: under the mattress
      props: [bed, painting]
    - name: Fallen Bell
      seen: The alarm bell lies mouth down on shifting rubble. A satchel strap runs under its rim.
      text: Levered without chocks, it rolls [harm 2 dodge]. The satchel contains an unsent plea for help, and <treasure>.
      shape: yard
      spot: on the clear cobbles
      nook: under the splintered bell frame
      props: [bell, rubble]
      outer: true
    - name: Undercroft
      seen: Casks lie staved in, among gnawed bones. Heavy breathing comes from behind the one whole barrel.
      text: A boar [threat 2] lairs there, and bolts if left a clear way out. The steward filled that barrel with sand and <treasure>.
      shape: nave
      spot: by the cellar steps
      nook: inside a staved cask
      props: [barrels, columns, tracks]
      outer: true
    - name: Traitor’s Cage
      seen: An iron cage swings from a cracked beam. The bones inside have a purse wired between their teeth.
      text: Beam and cage fall under a climber [harm 2 dodge], but can be pulled down from a distance. His price was <treasure>.
      shape: yard
      spot: by the mounting block
      nook: in a drain mouth
      props: [cage, bones]
      outer: true
    normal:
    - A passage within the wall, lit by arrow loops.
    - A spiral stair, its newel hacked by swords.
    - Jackdaws’ sticks lie knee deep along the corridor.
    - Three doorways in a row, each with its door burst.
    - A covered walk, open to the rain at intervals.
    - Melted roof lead has run down these steps and hardened.
    - A cobbled ramp, with arrowheads in the cracks.
    - Wallflowers have rooted along a roofless gallery.
    blocked:
    - text: An iron grille is down. Raise it with the crank (<at>), or lift it together [harm 1 endure].
      key: A winch crank has been used as a club, and left.
    - text: The defenders’ last barricade still stands. Break it with the poleaxe (<at>), or spend a noisy turn dismantling it.
      key: A poleaxe is wedged in a split shield.
    - text: Twelve steps of the stair are gone. Raise the scaling ladder (<at>), or climb the stumps [harm 2 dodge].
      key: A scaling ladder lies in the weeds, with all its rungs.
    - text: A dead sentry [threat 2 armour 1] levels his pike. Give the watchword (<at>), or cut him down.
      key: The last night’s watchword, HARVEST, is chalked on a slate.
    - text: A door is barred from behind. Lift the bar with the thin dagger (<at>), or batter for a turn.
      key: A dagger, thin as a reed, pins a duty roll.
    - text: The inner bridge is raised. Shoot its rope with the crossbow (<at>), or cross the staked ditch [harm 1 dodge].
      key: A crossbow hangs in oilcloth, with one fork-headed bolt.
    hidden:
    - text: A sally port, faced with thin stone to match the wall.
      clue: Rust weeps from the masonry at two hinge heights.
    - text: A drain shaft, spiked for climbing by whoever betrayed the keep.
      clue: A knotted rope’s end is trapped under an iron grate.
    - text: The lord’s listening passage, behind the fireback.
      clue: One fireplace has no soot in it.
    - text: A countermine, dug under the flags during the siege.
      clue: A listener’s bowl of water stands on one flagstone.
    - text: A ledge outside the wall, screened by ivy.
      clue: The bars of one window have been sawn, and put back.
    - text: A servants’ stair, boarded up and hung over.
      clue: A mouldy tapestry stirs when no wind is blowing.
    entrances:
    - The besiegers’ trench still leads from the wood to a hole under the wall.
    - A corner tower sheds its outer face at the clock’s second step.
    - Boys who take jackdaws’ eggs know which ivy stem will bear a climber.
    extras:
    - A muster roll lies <nook>. All but four names are struck through, and those four families still live nearby.
    - The besiegers’ model of the keep stands <spot>, in clay. It shows every room, as it was.
    - A sheaf of twenty arrows has been kept dry <nook>, each marked with the same fletcher’s cross.
    - Terms of surrender are nailed to a post <spot>. They promise that all will be spared.
    - A wheeled wicker screen stands <spot>. It covers two people as they advance.
    wandering:
    - Three cattle raiders [threat 2] have come from burning a farm, and leave no witnesses.
    - A starved archer [threat 2], dead since the siege, shoots at anyone who carries food.
    - Feral hounds [threat 1], bred from the lord’s pack, spread out to cut off the last in line.
    - <name>, a lime-burner [threat 0], came for stone and has broken an ankle.
    - Jackdaws burst from the wall above, and a coping stone follows them [harm 2 dodge].
    - An outlawed knight [threat 3 armour 2] claims the keep by birth, and demands an oath from each of you.
    - A dead drummer [threat 1] beats the alarm as soon as he sees a drawn weapon.
    - A she-bear [threat 3] is digging up the siege dead, between you and the way on.
    - The smell of burning grows, and for a moment the heat of the old fire returns [harm 1 resist].
    - A riderless warhorse [threat 2 armour 1] walks its old round, and lashes out at strange hands.
    loot:
    - the warden’s seal, which border families still obey [worth 3]
    - a bag of square siege coins, cut from altar plate [worth 2]
    - a silk standard, under which no follower can be made to flee [worth 3]
    - a sword of blue steel, made for a left hand [worth 3]
    - an earl’s ransom in uncut rubies [worth 4]
    - a set of silver hawk bells [worth 1]
    - an ivory horn that is heard only by friends [worth 3]
    - a gilded gauntlet, with the hand bones still inside [worth 2]
    - an iron ring that stills hunger, though it does not feed [worth 2]
    - a book of hours, with the siege recorded in its margins [worth 2]
    gates:
    - text: Dead pikemen [threat 2 armour 1] stand three deep across the passage, facing you.
      ways: Sound a retreat, come under their own colours, or crawl beneath the pikes, which they cannot lower.
    - text: A fallen turret lies across the way in loose blocks, which roll under a climber [harm 2 dodge].
      ways: Worm through its stairwell, lay planks to spread the weight, or start the slide from a safe distance.
    - text: A trough of quicklime is rigged above the door, to tip when it opens [harm 2 endure].
      ways: Pull the door with a line, go through under a shield, or take out the lower planks.
    - text: The floor has gone for twenty feet, leaving only the wall brackets and a long drop [harm 2 dodge].
      ways: Step from bracket to bracket on a rope, lash pikes into a bridge, or climb down and up.
    upheavals:
    - verb: drop every portcullis
      control: One pin <spot> holds the counterweight for all the keep’s portcullises.
      text: Until the next step, bars close each path halfway along. Two people can lift them, but anyone alone is pinned [harm 1 endure].
    - verb: fire the pitch gutters
      control: A vat of pitch <spot> feeds gutters that run throughout the keep.
      text: Until the next step, flame drips along every path [harm 2 dodge], and leaves no shadow to hide in. A raised shield turns it.
    - verb: sound the call to arms
      control: The garrison’s alarm iron hangs <spot>, with its hammer.
      text: Until the next step, unseen soldiers run through all the paths, trampling whoever meets them [harm 1 dodge]. Those who run with them go unnoticed.
