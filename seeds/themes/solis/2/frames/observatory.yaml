frames:
  observatory:
    about: A stargazer’s tower, and its instruments.
    scale: place
    setting: masonry
    biomes: [stopped-clockworks, glass-fen]
    names:
    - The House of Night Watchers
    - The Counting Queen’s Tower
    - The Open Dome
    openings:
    - A queen gave up her throne to build this observatory and count the stars. She managed nearly a third.
    - This observatory stands above the clouds. Its people breakfast at dusk, and speak of daylight as bad weather.
    - The dome of this observatory turns all night, following something. No one has wound it for sixty years.
    doors:
    - A stair marked in degrees rises <spot>, and climbs to an observatory.
    - A huge eyepiece is mounted <spot>. Look too long, and you are at the observatory.
    words:
      worker: a night assistant
      horn: a trumpet for announcing eclipses
      food: a flask of cardamom coffee
      garb: a star-embroidered robe of office
      tool: a brass astrolabe
      light: a ruby-glassed dark lantern
      animal: a small, cross owl
    feature:
    - name: Great Telescope
      seen: Forty feet of brass tube slant up through the dome, above a padded couch.
      text: The tube is so well balanced that one shove swings it round the room at head height [harm 1 dodge].
      shape: round
      spot: beside the observer’s couch
      nook: in the eyepiece cabinet
      props: [telescope, benches]
    - name: Camera Obscura
      seen: Inside a blackout curtain, a white table shows the mountainside in living colour.
      text: A cord shuts the lens overhead, and leaves the room pitch dark.
      shape: octagon
      spot: beside the white table
      nook: behind the blackout curtain
      props: [table, curtain]
      outer: true
    - name: Sundial Terrace
      seen: A staircase to nowhere throws its shadow across a marble dial.
      text: The stair is thirty feet high and one person wide. Whoever holds the top can hold it all night.
      shape: yard
      spot: on the marble dial
      nook: under the lowest stair
      props: [stairs]
      outer: true
    - name: Computing Room
      seen: Rows of desks and abacuses face a slate, on which one sum has been going for years.
      text: A smashed abacus covers the floor in beads, and fells anyone running.
      shape: hall
      spot: between the desks
      nook: in the waste paper basket
      props: [desk, sign, basket]
    - name: Moon Room
      seen: A plaster moon, twelve feet across, hangs from a chain and winch.
      text: It is hollow, and hides three. Lowered and unhooked, it rolls.
      shape: round
      spot: by the winch
      nook: behind the sacks of plaster
      props: [chains, wheel]
    - name: Day Dormitory
      seen: Shuttered bunks line the walls, under a notice begging for quiet until sunset.
      text: Each bunk closes like a cupboard, and bolts from either side.
      shape: gallery
      spot: between the bunks
      nook: under a black quilt
      props: [bed, sign]
      outer: true
    - name: Horoscope Office
      seen: A printing press stands behind a counter heaped with good news. This shop pays for the science.
      text: The press will clamp an arm, and there are four gallons of slippery ink.
      shape: chamber
      spot: before the counter
      nook: under the type cases
      props: [machine, desk]
      outer: true
    - name: Star Well
      seen: A chair hangs on ropes above a dry shaft, dug for seeing stars at noon.
      text: The chair lowers one person forty feet. It can only be raised from the top.
      shape: shaft
      spot: beside the wellhead
      nook: in the lowering chair
      ploy: Coax <foe> here to consult the stars, then haul up the lowering chair, gaining two turns. The stars will never answer you again.
      props: [well, ropes]
      outer: true
    danger:
    - name: Orrery Hall
      seen: Iron planets sweep round on long arms. Dented helmets lie along their orbits.
      text: The planets brain anyone who crosses upright. Crawling is safe, and so is riding one.
      harm: 2 dodge
      shape: round
      spot: outside the widest orbit
      nook: in a locker under Saturn’s orbit
      ploy: Learn the orbits, then let <foe> chase you into the path of Jupiter. The lesson takes a turn, and one blow from Mercury.
      props: [gears, machine]
      outer: true
    - name: Solar Room
      seen: A white beam leaps between mirrors, setting the dust alight. Scorches cross the walls at waist height.
      text: Treading on the loose middle boards swings the beam across the room. The edges are firm.
      harm: 3 dodge
      shape: gallery
      spot: behind the slate screen
      nook: beneath the last mirror
      ploy: Lure <foe> into the far corner, and one board swings the beam across like a gate. Someone has to stay standing on that board.
      props: [mirror]
    - name: Quicksilver Dish
      seen: A spinning pool of mercury mirrors the sky. Dead moths ring its rim.
      text: Whoever leans over it or falls in breathes the fumes, and shakes for a day. The air by the louvres is clean.
      harm: 2 endure
      shape: lake
      spot: by the open louvres
      nook: under the rim of the dish
      ploy: Invite <foe> here to see the future, and whatever you describe will be believed. Your own hands will tremble for days.
      props: [pool]
    - name: Dome Track
      seen: Iron wheels, taller than you, run on a rail across the footway. A flattened oilcan lies there.
      text: A bell tinkles, and the wheels crush whoever is on the rail. Cross just after they pass.
      harm: 3 dodge
      shape: gallery
      spot: in the oiler’s wide bay
      nook: between two of the wheels
      ploy: Muffle the bell and lead <foe> over the track, to be pinned by a wheel. You will get no warning either.
      props: [rails, wheel, bell]
      outer: true
    - name: Falling Terrace
      seen: Benches, each with a safety rope, stand on an icy terrace that tilts towards the clouds.
      text: Anyone who runs or is shoved slides off, onto a roof twenty feet below. Roped people only dangle.
      harm: 2 dodge
      shape: yard
      spot: under the low awning
      nook: on the unroped far bench
      props: [benches, ropes]
      outer: true
    - name: Covered Lens
      seen: A chained black telescope points between the stars. A chalk line rings its creaking counterweight.
      text: Jolting the chains drops the weight on everyone inside the line. It can be wedged first, with anything stout.
      harm: 2 dodge
      shape: apse
      spot: behind the chalk line
      nook: beneath the chained eyepiece
      props: [telescope, chains]
    - name: Meteor Yard
      seen: Old craters surround a giant lodestone, which bristles with spoons, nails and a helmet.
      text: Anyone carrying iron off the paved border is slammed against the stone, and held until they shed it.
      harm: 2 dodge
      shape: yard
      spot: under the armoured porch
      nook: at the foot of the lodestone
      props: [rocks, pit]
      outer: true
    - name: Comet Cellar
      seen: A captured comet circles its cage. A ring of frost reaches well beyond the bars.
      text: Its tail freezes anyone standing on the frost. A brazier keeps the way along the wall clear.
      harm: 2 endure
      shape: octagon
      spot: by the keeper’s brazier
      nook: just inside the bars
      ploy: Let it out to hang over <foe>, whom everyone will shun as doomed. Opening the cage means crossing the frost [harm 2 endure].
      props: [cage, ice]
    opportunity:
    - name: Grinding Shop
      seen: A half-ton lens stands on edge, on one wedge. It magnifies a small box behind it.
      text: Squeezing past sets the lens rolling [harm 2 dodge], unless it is chocked. The box holds <treasure>.
      shape: ell
      spot: beside the grinding post
      nook: behind the rouge barrels
      props: [tools, barrels]
      outer: true
    - name: Celestial Globe
      seen: A hollow copper globe turns in its cradle. Something slides about inside, behind a passing hatch.
      text: The cradle shears at whoever climbs in [harm 2 dodge], unless the gears are jammed. Inside is <treasure>.
      shape: turret
      spot: beside the globe’s cradle
      nook: under the horizon ring
      props: [machine, wheel]
    - name: Queen’s Study
      seen: A crowned ghost sits counting at a desk, with a casket holding her ledger open.
      text: She attacks [threat 3] anyone who makes her lose her place. Any other paperweight will do. The casket holds <treasure>.
      shape: chamber
      spot: on the worn carpet
      nook: behind the star ledgers
      props: [desk, book, rug]
    - name: Weather Mast
      seen: Blue fire crawls over a copper mast. A satchel hangs from the topmost spar.
      text: Climbers are shocked [harm 2 endure], unless a chain first earths the mast. The satchel holds <treasure>.
      shape: yard
      spot: beside the instrument hut
      nook: inside the louvred box
      props: [tower, hut]
      outer: true
    - name: Meteorite Cabinet
      seen: Sixty meteorites sit in cases. One, split and glowing red, has something lodged in the crack.
      text: It burns hands [harm 1 endure], and bursts if quenched [harm 2 dodge]. Tongs would draw out <treasure>.
      shape: nave
      spot: between the display cases
      nook: in the specimen chest
      props: [rocks, shelves, chest]
      outer: true
    - name: Pendulum Pit
      seen: A great bob swings across a railed pit. A purse lies at the very centre.
      text: The bob strikes whoever climbs down [harm 2 dodge]. Someone riding it could snatch the purse, which holds <treasure>.
      shape: shaft
      spot: behind the circular rail
      nook: under the spare pegs
      props: [pit, chains, railing]
    - name: Zodiac Floor
      seen: Twelve brass figures stand round an inlaid floor. The Scorpion, ticking softly, grips a parcel.
      text: It stings whoever tugs [threat 3 armour 2], but can be left to run down. The parcel holds <treasure>.
      shape: octagon
      spot: on the plain border
      nook: behind the Water Carrier’s jar
      props: [beast, fish, scales]
    - name: Rocket Shed
      seen: Beyond some sandbags, a rocket chair has come back without its inventor. Luggage is strapped underneath.
      text: Sixty fuses still smoulder, and jostling fires them [harm 3 dodge]. Douse them first, to unpack <treasure>.
      shape: chamber
      spot: behind the sandbags
      nook: in the fire bucket locker
      props: [throne, sacks]
      outer: true
    normal:
    - A curved stair, each step one degree.
    - A corridor lit red, to spare the eyes.
    - An open parapet, with clouds going by underneath.
    - A brass meridian line, which everyone walks like a tightrope.
    - A passage painted with the southern sky, from hearsay.
    - A ladder with cushioned rungs, for dozing on.
    - A bridge that touches neither wall, to prevent tremors.
    - A ramp for lenses, padded with old quilts.
    blocked:
    - text: A door unlocks only at full moon. Fool it with the magic lantern (<at>), or ruin a blade prising it.
      key: A magic lantern has one slide left, showing the full moon.
    - text: The shutter has frozen across the way. Wind it with the crank (<at>), or haul, and lose skin [harm 1 endure].
      key: A crank handle wears a knitted cover, against the cold.
    - text: Stored daylight floods the passage, blindingly. Wear the eclipse goggles (<at>), or see only purple for two turns.
      key: A plaster bust has been given a pair of eclipse goggles.
    - text: A dial lock asks for the Dog Star’s height. Consult the tables (<at>), or try numbers for two turns.
      key: A book of star tables falls open at the Dog Star.
    - text: The air gives out on this high gallery. Breathe from the bladder (<at>), or arrive fainting [harm 1 endure].
      key: A tight goatskin bladder is labelled AIR, SEA LEVEL, GOOD YEAR.
    - text: Crosshair spiders have ruled the way with cutting silk. Reel it in (<at>), or be sliced [harm 1 dodge].
      key: An ivory reel carries a few turns of almost invisible thread.
    hidden:
    - text: A disused telescope tube, wide enough to crawl through.
      clue: A lens cap, a yard across, has hinges and a doormat.
    - text: A door that opens when a false constellation is pressed.
      clue: A star chart includes a well-thumbed constellation labelled The Doorknob.
    - text: A counterweight shaft, passable while the dome faces north.
      clue: Something heavy slides behind the stonework, and then a draught begins.
    - text: A stair painted so black that it passes for shadow.
      clue: One shadow stays put when the lamp moves.
    - text: The assistants’ short cut to the kitchen, behind a chart of Mars.
      clue: Buttery fingerprints cluster at one edge of a red planet.
    - text: A bridge of flawless optical glass, quite invisible.
      clue: A teacup stands on thin air, a little out of reach.
    entrances:
    - The dome’s slit opens at dusk, and passes a nearby crag once an hour.
    - Report a new comet at the night door, and it is flung open.
    - At the clock’s first step, the supply balloon breaks loose and drifts within reach.
    extras:
    - A blind woman sits <spot>, awaiting a comet that she saw at six. Describe it tonight, and she gives you her keys.
    - A scrap of smoked glass is wrapped up <nook>. Seen through it, people shine according to how long they have left.
    - A junior observer sulks <spot>. He has found a tiny planet, and will name it after anyone who brings him supper.
    - A star chart has been folded <nook>, drawn from somewhere else. Our sun is marked, with a note in no known script.
    - A cloud-shooer rests <spot> with her enormous fan. For a hot meal, she will clear any fog, smoke or gas.
    wandering:
    - An astronomer [threat 1], mistaking you for rivals come to steal his comet, lays about him with a tripod.
    - Two porters lose their grip on a six-foot mirror, which bowls towards you [harm 2 dodge].
    - A small moon goes into orbit round one of you, and clouts whoever stands close [harm 1 dodge].
    - <name>, an assistant, runs up shouting a number, and will not let go until you have memorised it.
    - A professor [threat 2], forty nights awake, smashes every white light she meets, and its bearer.
    - A patch of last night [threat 2], left over, wraps itself round the nearest head.
    - A snow leopard [threat 3], in for the warmth, drops on whoever looks up last.
    - Two lens thieves [threat 2] in felt shoes demand everything you have that is made of glass.
    - A whistle grows overhead, and a meteor the size of a plum arrives among you [harm 2 dodge].
    - The brass Archer [threat 3 armour 1] has walked off a clock, and shoots at you on the quarters.
    loot:
    - a silver astrolabe, which gives the hour even underground [worth 3]
    - a stoppered bottle of midnight, enough to darken one room [worth 2]
    - a knife of meteor iron, always a little cold [worth 2]
    - the queen’s second-best crown, lately used for holding pencils [worth 4]
    - a pair of spectacles that see by starlight as if by noon [worth 3]
    - a pocket orrery in gold, with one planet too many [worth 3]
    - a moon pebble, which lightens its bag by half [worth 2]
    - a table of the next hundred eclipses, priceless to a prophet [worth 2]
    - a pair of sable observing mittens, with one finger each [worth 1]
    - a deed to a small star, with vacant possession [worth 1]
    gates:
    - text: The way runs outside, along thirty feet of icy cornice above the clouds [harm 3 dodge].
      ways: Rope together, grit the ice with ashes, or swing across on the shutter chain.
    - text: A rack of burning glasses fills the passage with crossing rays [harm 2 dodge].
      ways: Raise smoke to dim them, carry a mirror as a shield, or hood each glass from behind.
    - text: A brass lion [threat 3 armour 2] keeps the door, and mauls anyone bringing a light.
      ways: Pass in darkness, send a lantern rolling elsewhere, or reach the key in its back.
    - text: The dome’s counterweights rise and fall across the way, like pestles [harm 2 dodge].
      ways: Ride one up and jump, wedge the pulley, or load the far weight until both stick.
    upheavals:
    - verb: open every shutter
      control: A long crank <spot> opens all the observatory’s shutters.
      text: Until the next step, icy cloud fills every room, freezing bare skin [harm 1 endure]. Nobody sees beyond arm’s length, so anyone can be crept past.
    - verb: let the dome race
      control: A governor pin <spot> keeps the dome from racing.
      text: Until the next step, the building shudders and lurches. Runners are thrown down [harm 1 dodge], nobody can aim, and shaken locks spring open.
    - verb: release the stored daylight
      control: A mirrored stopcock <spot> holds back a summer’s stored daylight.
      text: Until the next step, every path blazes. Open eyes are seared [harm 1 endure]; anyone with smoked glass or a blindfold has the advantage.
