frames:
  lead-mine:
    about: A lead and silver mine, with shafts, flooded tunnels, caves and abandoned workings.
    scale: place
    setting: cave
    biomes: [charcoal-pits, charnel-stair]
    names:
    - Coldside Rake
    - The Grey Level
    - Old Providence Mine
    openings:
    - Lead from this mine has roofed forty churches. Few of the men who dug it lived to forty.
    - No grass grows below this mine, and the stream that leaves it has no fish.
    - The miners followed a vein of lead into the fell, and broke into workings that nobody remembered.
    - Boys go down this mine at nine. Each wears a different knitted pattern, so that he can be identified.
    - The owners of this mine kept sinking it deeper, even after the men told them what they heard.
    - Nineteen men lie behind a fall in this lead mine. Work began again the following week.
    doors:
    - A timbered hole opens <spot>. Grey water runs out of it, from a lead mine.
    - A windlass straddles a lead mine’s shaft <spot>, with its rope let down.
    feature:
    - name: Candle House
      seen: Tallow candles hang in bunches, out of the rats’ reach. A tub of soft clay stands below.
      text: There is a week’s light here for six people. The clay will fix a candle anywhere, or take a key’s impression.
      shape: chamber
      spot: under the hanging candles
      nook: behind the clay tub
      props: [lamp, tub]
      outer: true
    - name: Dressing Floor
      seen: Low stools and flat hammers surround heaps of broken ore. Some of the stools are very small.
      text: A filled ore sack weighs as much as a man. Dragged or dropped, it sounds like one.
      shape: hall
      spot: among the low stools
      nook: under an ore sieve
      props: [rocks, tools, sacks]
      outer: true
    - name: Pick Forge
      seen: Blunt picks are heaped by an anvil. The hearth has its own flue, cut up through the rock.
      text: The forge can be hot in a turn. It will mend iron, cut a fetter, or melt lead to seal anything.
      shape: ell
      spot: beside the anvil
      nook: in the quenching trough
      props: [anvil, furnace, tools]
      outer: true
    - name: Horse Gin
      seen: A great wooden drum stands on a spindle. Hooves have worn a ring into the rock around it.
      text: Its cable reaches any neighbouring room. Two people at the bar can haul what ten could not.
      shape: round
      spot: outside the worn ring
      nook: in the harness box
      props: [wheel, ropes]
      outer: true
    - name: Offering Ledge
      seen: Crusts and candle ends line a ledge. An iron pipe beside it is bright from tapping.
      text: The pipe runs through every room. A tap on it is heard throughout, and an ear against it catches footsteps.
      shape: apse
      spot: below the ledge of crusts
      nook: behind the iron pipe
      props: [pipes, altar]
    - name: First Workings
      seen: The pick marks here are finer than any miner now makes. Narrow slots honeycomb the walls.
      text: The slots all join behind the rock. Someone without armour can go in at one and come out at another.
      shape: cavern
      spot: on the smooth-picked floor
      nook: an arm’s length down a slot
      props: [rocks]
    - name: Boat Level
      seen: A narrow ore boat lies at a rock quay. Iron pegs stud the roof above the water.
      text: The boat holds five, who pull it along by the pegs. At the pool’s far end it is beyond lamplight.
      shape: lake
      spot: on the rock quay
      nook: under the boat’s stern board
      props: [boat, pool]
    - name: Miners’ Cabin
      seen: Benches face each other behind a thick plank door. Each place has a name cut above it.
      text: The roof here is solid, and the door takes a bar. A locker holds splints, bandages and clean water.
      shape: chamber
      spot: between the benches
      nook: at the back of the locker
      props: [benches, chest]
    danger:
    - name: Stacked Deads
      seen: Tons of waste rock rest on timbers overhead. The timbers are white with rot, and ticking.
      text: A pull or blow on any timber lets the whole load down. One end of the room is arched in stone.
      harm: 3 dodge
      shape: gallery
      spot: under the stone arching
      nook: behind the arch’s footing
      props: [logs, rubble]
      outer: true
    - name: False Floor
      seen: Gravel drains through holes in the floor. It is a long time before you hear it land.
      text: The floor is old boards over a worked-out vein, and breaks under two people together. The plank bridge is sound.
      harm: 3 dodge
      shape: chasm
      spot: on solid rock, by the bridge
      nook: under the bridge’s end
      props: [bridge, pit]
    - name: Blackdamp Sump
      seen: Candles are stuck down the side of a pit. Every one below a chalk line went out unburnt.
      text: Anyone whose head goes below the line is senseless in three breaths. A rope lies ready for hauling them out.
      harm: 2 endure
      shape: shaft
      spot: well above the chalk line
      nook: inside the coil of rope
      props: [pit, ropes, lamp]
    - name: Cracking Wall
      seen: One wall shines like a mirror, and creaks. Splinters of it are driven deep into the props opposite.
      text: The polished ore is under strain. A scratch from anything metal bursts it across the room.
      harm: 2 dodge
      shape: cavern
      spot: behind a shoulder of limestone
      nook: behind a splintered prop
      props: [crystals, logs]
    - name: Smelt Flue
      seen: Grey crust furs the walls of a long flue. Dead bats lie under it. The air tastes sweet.
      text: Brushing the crust fills the flue with lead dust, which brings cramps and blindness for a turn. The middle is clear.
      harm: 1 endure
      shape: gallery
      spot: in the swept clearing bay
      nook: behind an iron hatch
      props: [furnace, bones]
      outer: true
    - name: Ore Chute
      seen: Boulders strain against the boards of a chute. The ground in front of it is crushed flat.
      text: One half-drawn pin holds the boards. Knocking the chute shakes it out, and buries whoever stands in front.
      harm: 2 dodge
      shape: tee
      spot: off to the chute’s side
      nook: in an upturned ore tub
      props: [rocks, cart]
      outer: true
    - name: Pump Rods
      seen: A waterwheel drives oak beams back and forth across the way. A torn sleeve rides on one.
      text: The beams close like shears on every third breath. Someone who stops to count can pass, but a runner is caught.
      harm: 2 dodge
      shape: hall
      spot: on the wheel-tender’s platform
      nook: behind the tallow pot
      props: [wheel, machine, stream]
      outer: true
    - name: Climbing Way
      seen: Wooden rungs are wedged up a steep cleft, beside a chain. Several have lately snapped.
      text: The rungs break under anyone who trusts them alone. A climber who keeps hold of the chain cannot fall.
      harm: 1 dodge
      shape: stair
      spot: on the halfway ledge
      nook: in a recess in the rock
      props: [ladder, chains]
      outer: true
    opportunity:
    - name: Silver Hearth
      seen: A small furnace has slumped inward, coated in white powder. The bricks of its base are new.
      text: The powder is arsenic [harm 2 endure], harmless once wetted. Behind the new bricks the refiner kept <treasure>.
      shape: chamber
      spot: beside the bellows
      nook: behind a bone-ash dish
      props: [furnace, pots]
      outer: true
    - name: Spar Cavern
      seen: Purple crystal lines a natural dome. A satchel hangs from a high spur, above a heap of shards.
      text: The crystal breaks under climbers [harm 2 dodge]. A well-thrown stone brings down the satchel, and <treasure>.
      shape: cavern
      spot: in the middle of the dome
      nook: in a crystal-lined pocket
      props: [crystals]
    - name: Last Shift
      seen: Five dead miners sit against a sagging fall of rock. The eldest has a tin between his feet.
      text: Their backs hold up the fall [harm 2 dodge], so they must not be jostled. The tin contains five farewells and <treasure>.
      shape: ell
      spot: facing the dead miners
      nook: under a leather hat
      props: [bones, rubble]
    - name: Measuring Room
      seen: Below a bronze measuring dish, a chest is weighted shut with leaning bars of lead.
      text: The bars topple if the lid is forced [harm 2 dodge]. Unstacking them takes a turn, and uncovers <treasure>.
      shape: chamber
      spot: by the measuring table
      nook: under the bronze dish
      props: [scales, chest, table]
      outer: true
    - name: Drowned Winze
      seen: A ladder goes down into water as clear as air. A box rests four fathoms under.
      text: The cold cramps a diver [harm 2 endure], so someone should hold a line. Pitch has kept the wet from <treasure>.
      shape: shaft
      spot: at the ladder’s head
      nook: behind a bailing bucket
      props: [pool, ladder]
    - name: Hanging Bucket
      seen: An iron bucket hangs over a shaft, out of reach. The windlass has lost its catch.
      text: The handle spins back unless two people hold it [harm 1 dodge]. Under a layer of ore is <treasure>.
      shape: shaft
      spot: behind the windlass
      nook: under the landing boards
      props: [well, chains]
      outer: true
    - name: Thief’s Post
      seen: A knife stands in an upright beam, over an old stain. A chained mastiff lies at its foot.
      text: The mastiff [threat 2] is starving, and can be won with food. It lies on what the thief stole, <treasure>.
      shape: octagon
      spot: beyond the chain’s reach
      nook: on top of a crossbeam
      props: [chains, logs, tracks]
      outer: true
    - name: Unfired Shot
      seen: Straw fuses stick from a drilled rock face. Through a crack between them, you can see worked stone.
      text: Iron tools spark the charges [harm 2 dodge], unless they are soaked first. A niche behind the face hides <treasure>.
      shape: cavern
      spot: behind a timber screen
      nook: in an empty powder keg
      props: [rocks, barrels, tools]
    normal:
    - A level cut to the shape of a coffin.
    - Sledge ruts, filled with milky water.
    - The vein glitters overhead, no wider than a thumb.
    - Clog prints of all sizes, hardened in the clay.
    - A slanting cleft, walked with one hand on the wall.
    - Ochre bleeds from the roof, and stains your shoulders.
    - Dry-stone arching, laid in the dark without a fault.
    - A knee-deep drain, cold enough to ache.
    blocked:
    - text: Water stands to the roof. Fit the pump’s handle (<at>), or duck through in the dark [harm 1 endure].
      key: An ash pump handle has been laid across two rocks.
    - text: The owners have padlocked a gate across this level. Use the agent’s key (<at>), or dig under for two turns.
      key: The agent’s coat hangs on a nail, a key in its pocket.
    - text: A boulder has dropped into the level. Split it with the wedges (<at>), or squeeze by without your packs.
      key: Six steel wedges are rolled up in a leather apron.
    - text: The ladders have been drawn up. Hang the chain ladder (<at>), or climb wet rock [harm 2 dodge].
      key: A chain ladder lies heaped in a tub, with its hook.
    - text: Candles die in this stretch. Blow it clear with the hand fan (<at>), or hold your breath [harm 2 endure].
      key: A wooden fan with a crank is sized for a child.
    - text: Wet shale keeps running from the roof. Set the iron prop (<at>), or dash under [harm 1 dodge].
      key: An iron screw prop lies greased and never used.
    hidden:
    - text: A rich side vein, walled off by men who meant to return.
      clue: One stack of waste rock is far neater than the others.
    - text: A trespassers’ level, driven in from a rival mine.
      clue: The pick marks in one corner run the wrong way.
    - text: A water-worn pipe in the limestone, behind a small cascade.
      clue: Falling water sounds hollow at one place.
    - text: A boys’ air crawl, above the roof timbers.
      clue: Candle smoke slides up between two beams.
    - text: A drainage sough runs under the floorboards.
      clue: A green leaf floats by, in a gap between planks.
    - text: The way to an old disaster, sealed with puddled clay.
      clue: Tallow has dripped thickly before a blank wall.
    entrances:
    - A sheepfold on the fell covers an old shaft, under boards and turf.
    - The drain comes out by the river, and can be waded in dry weather.
    - At the clock’s second step, a spoil heap slides and bares a forgotten level.
    extras:
    - A surveyor’s compass lies <nook>, with a notebook of bearings that leads back to the entrance from anywhere.
    - A pair of child’s clogs has been placed <spot>, side by side. No miner will move them.
    - A linnet is still alive in a wicker cage <spot>. It stops singing where the air is bad.
    - Eight names and a date are written in candle smoke <spot>. A ninth has been rubbed out.
    - A sledge stands <spot>, with a hauling harness. It will take an injured person through the lowest crawl.
    wandering:
    - Three ore thieves [threat 1] are working by one shaded candle. They will hang if they are reported.
    - A crushed miner [threat 2] drags himself along, and grips anyone who might pull him out.
    - Knockers [threat 1], grey and eyeless, tap like trapped men, and stone whoever comes to dig.
    - <name>, a hauling boy [threat 0], has sat in the dark since his candle failed.
    - A lead-maddened pony [threat 2] gallops down the level, trailing its chains.
    - Somewhere a dam of clay gives way, and a wave of grit comes through [harm 1 endure].
    - The owners’ bailiff [threat 2 armour 1] is hunting a runaway, and searches everyone.
    - A blind white worm [threat 3], thick as a barrel, follows the warmth of your lights.
    - Dust sifts onto your hands. A moment later, a slab comes away above [harm 2 dodge].
    - A blue-gummed smelter [threat 1] is mad with the lead, and flings it molten at any face.
    loot:
    - a cake of refined silver, without the king’s stamp [worth 3]
    - a goblet turned from banded purple spar [worth 2]
    - a hazel fork that dips towards buried metal [worth 2]
    - a quarter’s wages for thirty men, in paper twists [worth 3]
    - a knocker’s hammer, which rings true only on safe rock [worth 3]
    - a branch of native silver, grown like a fern [worth 4]
    - a lead tablet bearing a curse, with the name left blank [worth 2]
    - a deed to one sixteenth of the mine [worth 2]
    - a pewter saint, worn smooth by thumbs [worth 1]
    - a blue candle that burns under water [worth 2]
    gates:
    - text: A stream crosses the level and plunges down a shaft, taking waders with it [harm 2 endure].
      ways: Dam it with ore sacks, rope together, or wedge a timber from wall to wall.
    - text: Dead miners [threat 2] are walling up the way, to keep out a flood that has long since passed.
      ways: Call the end of the shift, tell them that they drowned, or take down stones faster than they lay them.
    - text: A fire set to crack the rock still smoulders here, and the walls spit flakes [harm 2 dodge].
      ways: Quench it from a distance, cross under wet hides, or stop its air and wait a turn.
    - text: The level has been squeezed to ten inches high. Those who panic in it stick fast [harm 1 resist].
      ways: Dig out the floor, go through without armour, or send the smallest ahead with a rope.
    upheavals:
    - verb: loose the hushing dam
      control: A chain <spot> opens the dam on the fell above.
      text: Until the next step, water and gravel race down every path [harm 2 endure]. Anything not tied is carried towards the deepest room.
    - verb: turn the smelter’s fumes inward
      control: An iron damper <spot> sends the smelter’s smoke into the workings.
      text: Until the next step, yellow fumes fill the paths [harm 1 endure] and hide whoever is in them. A wet mask makes them bearable.
    - verb: start the ore stamps
      control: A lever <spot> lets water onto the wheel of the ore stamps.
      text: Until the next step, the whole mine shakes, and nobody can hear a shout. Rock falls on anyone who lingers in a path [harm 1 dodge].
