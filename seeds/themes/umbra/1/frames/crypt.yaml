frames:
  crypt:
    about: A crypt under a church, with catacombs, family vaults, tombs and an ossuary.
    scale: place
    setting: masonry
    biomes: [charnel-stair, sunken-nave, lazar-house]
    names:
    - Saint Orrin’s Undercroft
    - The Sealed Vaults
    - The Vaults at Aldminster
    openings:
    - The church has burned twice, but its crypt has never been touched. Six centuries of the parish lie here.
    - When the churchyard was full, the sextons dug downward. This crypt now runs under half the village.
    - Pilgrims once crossed this crypt on their knees. The saint was taken elsewhere, and the other dead were left.
    - In this crypt the rich lie near the altar in lead, and the poor are stacked by the drains.
    - The masons who built this crypt found walls already there, and used them.
    - This crypt was bricked up after the fever year. The mortar was still wet when the mason died.
    doors:
    - Steps go down <spot> to a crypt’s iron gate, where a wreath has rotted.
    - A slab with a lifting ring lies <spot>. Under it is a crypt.
    feature:
    - name: Bier Room
      seen: A wheeled bier stands under a shelf of folded palls. Its axles are bound with felt.
      text: The bier rolls without a sound, and a pall hides whatever is laid on it.
      shape: chamber
      spot: beside the bier
      nook: between the folded palls
      props: [cart, shelves]
      outer: true
    - name: Chantry
      seen: Candle stubs crowd a small altar. A single kneeler has been worn through to the wood.
      text: The altar is hollow, and hides one person. A box behind it holds sixty tapers and a flint.
      shape: apse
      spot: before the altar step
      nook: under the altar cloth
      props: [altar, lamp, benches]
    - name: Ossuary
      seen: Skulls are stacked to the vault. Each has a name and a house painted on its brow.
      text: A gap runs behind the stacks. Someone standing there can watch the whole room through the eye sockets.
      shape: nave
      spot: in the aisle between the skulls
      nook: behind an unnamed skull
      props: [bones, shelves]
    - name: Sexton’s Store
      seen: Spades hang by size above a bench. Lowering straps are coiled beside a tub of mortar.
      text: There are bricks enough to wall up one doorway in a turn. The straps will bear four people.
      shape: ell
      spot: by the sexton’s bench
      nook: behind the stacked bricks
      props: [tools, ropes, tub]
      outer: true
    - name: Watching Room
      seen: Wires come through the wall to a row of numbered bells. A chair faces them.
      text: The wires run to coffins, in case of burial alive. Pulling one from here makes a knocking in any chosen room.
      shape: turret
      spot: beside the watcher’s chair
      nook: under the chair’s cushion
      props: [bell, benches]
      outer: true
    - name: Knights’ Aisle
      seen: Stone knights lie in two rows, their hands joined. Real shields hang over them.
      text: Three of the shields are fit to use. The tombs are chest high, and give cover all along the aisle.
      shape: hall
      spot: between two stone knights
      nook: under a carved hound
      props: [tomb, statue, banner]
    - name: Register Room
      seen: Burial books are chained to a desk. In the last, the writing changes three times in one month.
      text: The books give the name, kin and cause of death of everyone buried here. Each chain unhooks, and is two yards long.
      shape: chamber
      spot: at the sloping desk
      nook: behind the oldest register
      props: [desk, book, chains]
      outer: true
    - name: Pilgrims’ Round
      seen: A worn path circles an empty shrine, inside an iron railing. Crutches hang from the pillars.
      text: The railing’s gate bolts from within. Its bars are too close for anything thicker than an arm.
      shape: round
      spot: outside the railing
      nook: in the shrine’s kneeling hole
      props: [railing, columns, altar]
      outer: true
    danger:
    - name: Swollen Coffins
      seen: Lead coffins bulge on their shelves. One hisses at a seam, and the air smells foul.
      text: A flame or a blow within a yard of the shelves bursts one, in a sheet of fire.
      harm: 2 dodge
      shape: gallery
      spot: at the end, past the shelves
      nook: on an empty shelf
      props: [coffin, shelves]
    - name: Ledger Stones
      seen: Gravestones pave the floor. Those in the middle are cracked, and one has dropped into darkness.
      text: The middle stones tip a walker into the vault, twelve feet below. Those along the walls are bedded on rock.
      harm: 2 dodge
      shape: hall
      spot: on the paving by the wall
      nook: under a loose memorial brass
      props: [graves, pit]
      outer: true
    - name: Lime Pit
      seen: A plank crosses a pit of white powder. Where the roof drips on it, the powder smokes.
      text: The plank turns over under two people, or one who is struggling. Quicklime burns, and water makes it worse.
      harm: 2 endure
      shape: shaft
      spot: on the brick surround
      nook: behind the lime sacks
      props: [pit, bridge, sacks]
      outer: true
    - name: Leaning Angel
      seen: A marble angel, twice your height, tilts over the aisle. One rusted cramp holds it to the wall.
      text: Any weight on the statue or its plinth snaps the cramp. It falls along the aisle, and misses the side bays.
      harm: 3 dodge
      shape: cross
      spot: in a side bay
      nook: in a niche for flowers
      props: [statue, rubble]
    - name: Fever Vault
      seen: Shrouded bodies lie heaped behind a painted red line. Fleas jump on the linen.
      text: Whoever crosses the line or handles a shroud is bitten, and soon shakes with fever. Vinegar keeps the fleas off.
      harm: 2 endure
      shape: chamber
      spot: short of the red line
      nook: behind a vinegar crock
      props: [bones, clothes, pots]
    - name: Coffin Lift
      seen: A loaded platform hangs high in a shaft. Its rope has frayed to a few strands.
      text: Touching the windlass parts the rope. The platform lands on a chalked square in the middle of the floor.
      harm: 2 dodge
      shape: octagon
      spot: outside the chalked square
      nook: behind the grease box
      props: [wheel, ropes, coffin]
      outer: true
    - name: Grave Gun
      seen: A gun’s muzzle points from a tomb, at knee height. The opposite wall is pocked with shot.
      text: A wire across the middle of the floor fires the gun, once. Anyone who looks for the wire can step over.
      harm: 2 dodge
      shape: tee
      spot: behind the gun’s tomb
      nook: in a stone urn
      props: [coffin, cannon]
      outer: true
    - name: Weeping Stair
      seen: Churchyard water runs down green steps. The handrail lies in pieces at the bottom.
      text: Anyone who hurries, or goes with both hands full, falls the whole flight. Grit or ashes make it safe.
      harm: 1 dodge
      shape: stair
      spot: on the dry landing
      nook: under the broken handrail
      props: [stairs, railing]
      outer: true
    opportunity:
    - name: Bishop’s Tomb
      seen: A stone lid has been raised a few inches, on a splitting wedge. Gold thread shows inside.
      text: Unless better propped, the lid drops on a reaching arm [harm 2 dodge]. The bishop was buried with <treasure>.
      shape: apse
      spot: below the tomb’s canopy
      nook: behind the carved mitre
      props: [tomb, columns]
    - name: Anchorite’s Cell
      seen: A cell has been bricked shut, all but a slot. The wall bellies outward round it.
      text: Forced, the wall falls on the breaker [harm 2 dodge]. A hooked pole through the slot can reach <treasure>.
      shape: ell
      spot: on the visitors’ side
      nook: on the ledge for bread
      props: [window, bones, bed]
    - name: Iron Mortsafe
      seen: A cage is locked over a new coffin. Its spiked lid strains against a spring.
      text: Picking the lock frees the spring [harm 2 dodge], unless someone weights the lid. The family were guarding <treasure>.
      shape: chamber
      spot: a pace from the cage
      nook: under a withered wreath
      props: [cage, coffin, flowers]
      outer: true
    - name: Flooded Vault
      seen: Coffins float in black water, knocking together. The smallest rides very low.
      text: The water is deep, and foul to swallow [harm 1 endure]. That coffin holds no child, only stones and <treasure>.
      shape: lake
      spot: by the top step
      nook: in a dry wall niche
      props: [pool, coffin]
    - name: Standing Brothers
      seen: Dried monks stand roped along the wall. One clasps a box, and his head follows you.
      text: He fights [threat 2] anyone who snatches. To one who kneels and asks, he gives up <treasure>.
      shape: gallery
      spot: across from the monks
      nook: under an empty cowl
      props: [bones, ropes, chest]
    - name: Heart Niches
      seen: Lead caskets fill niches up to the vault. A worm-eaten ladder leans below the only open one.
      text: The upper rungs break under anyone in armour [harm 1 dodge]. In place of a heart, the casket has <treasure>.
      shape: octagon
      spot: near the ladder’s foot
      nook: in the lowest niche
      props: [ladder, shelves]
      outer: true
    - name: Paupers’ Vault
      seen: Paupers’ coffins have been gnawed into one great nest. It rustles, and something in it gleams.
      text: The rats [threat 2] swarm over any hand, but leave if smoked. They have dragged home <treasure>.
      shape: hall
      spot: on the swept flagstones
      nook: under a coffin lid
      props: [nest, coffin]
      outer: true
    - name: Plate Cupboard
      seen: A dead thief sits beneath an oak cupboard, with one hand swollen black.
      text: A needle in the latch is poisoned [harm 2 endure], but cannot pierce leather. The churchwardens locked away <treasure>.
      shape: chamber
      spot: beside the vesting table
      nook: under the thief’s coat
      props: [chest, table, bones]
      outer: true
    normal:
    - A brick passage, exactly as wide as four bearers.
    - Coffin ends line both walls, each with its plate.
    - Candle smoke has written initials along the vault.
    - Round arches, so low that everyone must bow.
    - Dry rosemary lies thick on the steps.
    - A painted dance of skeletons keeps pace with you.
    - Broken headstones have been laid as paving, face up.
    - A corridor of empty niches, with names already cut.
    blocked:
    - text: A family’s bronze gate is locked. Use the widow’s key (<at>), or spend a turn filing, and be heard.
      key: A bronze key has been sewn to a mourning glove.
    - text: New brickwork closes the arch. Break it with the maul (<at>), or ruin a blade on the mortar.
      key: A mason’s maul lies where it was dropped, white with dust.
    - text: Stacked coffins have slumped across the passage. Drag them clear with the grapnel (<at>), or climb through [harm 1 endure].
      key: A body-snatcher’s grapnel is wrapped in sacking, with its line.
    - text: A dead verger [threat 2] keeps this door. Hand him a burial token (<at>), or force a way past.
      key: A pewter burial token lies in a dish, stamped with a cross.
    - text: The stench here drops people to their knees. Swing the censer (<at>), or run through choking [harm 1 endure].
      key: A censer hangs from a hook, still packed with resin.
    - text: Sheet lead has been soldered over the door. Cut it with the shears (<at>), or peel it for two turns.
      key: A leadworker’s shears rest on a roll of coffin lead.
    hidden:
    - text: A hunted priest’s stair, behind a hinged memorial.
      clue: One memorial has no dates, and its edge is dark from handling.
    - text: A body-snatchers’ hole, through the back of an empty coffin.
      clue: One coffin has been nailed shut with headless pins.
    - text: A chute for old bones, wide enough to climb.
      clue: Finger bones have collected under one wooden panel.
    - text: The lepers’ passage, plastered over when the last one died.
      clue: Damp draws the shape of a door on the limewash.
    - text: Steps lead down inside a table tomb, whose top slides.
      clue: Curved scratches spread from one corner of a tomb.
    - text: The first church’s aisle survives behind a painted Doom.
      clue: A draught blows from the painted mouth of Hell.
    entrances:
    - A new grave in the churchyard falls through, at the clock’s first step.
    - The lord’s pew hides a trapdoor, and his widow has the key.
    - The bell tower’s weight shaft goes all the way down, and has a rope.
    extras:
    - A stoup <spot> still holds a cupful of blessed water, under a skin of dust.
    - Letters to a dead husband have been left <nook>, one for each year. The newest is unfinished.
    - The sexton’s plan is nailed to a board <spot>. It names each room, but shows no Hidden path.
    - An unused coffin stands <spot>. It was made for a child, and the name is already cut.
    - A mourning ring [worth 1] has rolled <nook>. The family named on it would feed and shelter whoever brought it home.
    wandering:
    - Two body-snatchers [threat 1] come by with a long sack, and cannot afford to be recognised.
    - A shrouded man [threat 2] feels along the walls for his own niche, and pulls down whoever is in the way.
    - The church grim, a black dog [threat 3], sniffs each of you for anything taken from a grave.
    - <name>, a mourner [threat 0], was locked in after a funeral and has been drinking from the walls.
    - A bell tolls overhead, and shakes a coffin off a high shelf [harm 2 dodge].
    - A grey, hairless corpse-eater [threat 2] backs out of a vault. It fears light more than steel.
    - Six dead bearers [threat 1] shoulder a coffin at a slow march, trampling anyone who will not give way.
    - A corpse candle drifts past at chest height, and chills whatever it touches [harm 1 resist].
    - A knight in rusted mail [threat 3 armour 2] is searching for the thief who took his sword.
    - Lean white rats [threat 1] pour from a drain, and make for whoever carries the candles.
    loot:
    - a silver coffin plate, not yet engraved [worth 1]
    - a crozier’s head of walrus ivory [worth 3]
    - a saint’s jaw in a crystal case, which bleeds near the unburied [worth 3]
    - a pall of black velvet, sewn with seed pearls [worth 3]
    - a vial of chrism that keeps one corpse from ever rising [worth 2]
    - a gilt chalice with a ring of sapphires [worth 4]
    - a pair of silver spurs, tied with a woman’s ribbon [worth 2]
    - a wax death mask that answers one question about its life [worth 3]
    - a purse of money left for masses that were never said [worth 2]
    - a sexton’s lantern that no draught can put out [worth 2]
    gates:
    - text: A wall of stacked thighbones closes the arch, with tons more pressing behind it [harm 2 dodge].
      ways: Unpick it from the top, pull it down with a rope, or push an open-ended coffin through as a tunnel.
    - text: Arms reach from the burial shelves on both sides, and hold whatever they catch [threat 2].
      ways: Lay grave earth in each hand, read the burial service aloud, or slide along the floor beneath them.
    - text: A spiked grille hangs over the passage, and drops when the step below it is trodden [harm 2 dodge].
      ways: Jam its grooves, bridge the step with a lid, or spring it and lift it together.
    - text: A dead abbess [threat 3] kneels in the doorway, and turns on anyone who disturbs her prayer.
      ways: Edge by barefoot, give the responses until she finishes, or ring a bell to call her away.
    upheavals:
    - verb: toll the great bell
      control: The rope of the church’s great bell comes down <spot>.
      text: Until the next step, the tolling drowns all speech and footsteps. Loose bricks fall in the paths [harm 1 dodge].
    - verb: open the churchyard drain
      control: An iron paddle <spot> holds back the churchyard drain.
      text: Until the next step, foul water runs waist deep along every path [harm 1 endure]. Empty coffins float, and carry one person each.
    - verb: unstop the air shafts
      control: A chain <spot> lifts the covers from all the air shafts.
      text: Until the next step, wind puts out every bare flame and carries off all scent. Grave dust blinds anyone in a path [harm 0 endure].
