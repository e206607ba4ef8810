frames:
  observatory:
    scale: place
    setting: masonry
    biomes: [stopped-clockworks, glass-fen]
    names:
    - The House of Night Watchers
    - The Counting Queen's Tower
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
      text: Forty feet of brass point through the dome. Far things appear as they were, and farther things longer ago.
      spot: beside the observer's couch
      nook: in the eyepiece cabinet
      ploy: Aim at a mirror on the moon, and watch what <foe> did yesterday. The glare leaves that eye useless until morning.
      props: [telescope, ladder]
    - name: Camera Obscura
      text: A white table shows the surrounding rooms in living colour. A lever swings the view about.
      spot: beside the white table
      nook: behind the blackout curtain
      ploy: Put a candle on the table, and your giant image appears before <foe>. So does a clear view of where you are.
      props: [table, curtain, mirror]
      outer: true
    - name: Sundial Terrace
      text: A staircase to nowhere shades the dial. Drag its shadow along, and the hour changes for you alone.
      spot: on the marble dial
      nook: under the lowest stair
      ploy: Haul it back, and meet <foe> an hour ago, before any alarm. You must then avoid yourselves.
      props: [stairs, stones]
      outer: true
    - name: Computing Room
      text: Rows of desks face a slate. Chalk up any question about when, and the abacuses click out an answer.
      spot: between the desks
      nook: in the waste paper basket
      ploy: Ask when <foe> will next be asleep or alone. Unprompted, the beads go on to give the date of your death.
      props: [desk, shelves]
    - name: Moon Room
      text: A plaster moon hangs on a chain. While it is lowered, everything beneath weighs a sixth as much.
      spot: by the winch
      nook: inside a plaster crater
      ploy: Lower it, and a child could throw <foe> across the room. Somewhere a harbour has an unexpected tide.
      props: [chains, wheel, statue]
    - name: Day Dormitory
      text: Shuttered bunks are stocked with bottled midnight, for sleeping through noon. One spoonful darkens a room.
      spot: between the bunks
      nook: under a black quilt
      ploy: Smash a bottle, and <foe> is benighted for two turns. No lamp of yours will work there either.
      props: [bed, pots]
      outer: true
    - name: Horoscope Office
      text: This shop pays for the science. Its press prints any fortune you set, and readers find it uncannily apt.
      spot: before the counter
      nook: under the type cases
      ploy: Print "Today, give way to strangers" under the birthday of <foe>. One of you turns out to share it.
      props: [machine, desk]
      outer: true
    - name: Star Well
      text: From the bottom of this dry shaft, stars show at noon. Questions called up it are answered in twinkles.
      spot: beside the wellhead
      nook: in the lowering chair
      ploy: Promise <foe> a true answer down there, then wind up the chair. The stars will have mentioned your plan, if asked.
      props: [well, ropes]
      outer: true
    danger:
    - name: Orrery Hall
      text: Iron planets sweep round on arms, skull high. The dented helmets belonged to people who forgot the comet.
      spot: under the brass sun
      nook: in a hatch on Saturn
      ploy: Learn the orbits, then let <foe> chase you between them. The lesson takes a turn, and one blow from Mercury.
      props: [gears, machine]
      outer: true
    - name: Solar Room
      text: A white beam crosses the room, setting the dust alight. Mirrors shift it whenever the floor is trodden.
      spot: behind the slate screen
      nook: beneath the last mirror
      ploy: Step on the right board, and the beam pens <foe> in a corner. Someone has to stay on that board.
      props: [mirror, fire]
    - name: Quicksilver Dish
      text: A spinning pool of mercury mirrors the sky. Lean over it, and the fumes bring shaking and visions.
      spot: by the open louvres
      nook: under the rim of the dish
      ploy: Invite <foe> to see the future in it, and supply a commentary. Your own hands will tremble for days.
      props: [pool, mirror]
    - name: Dome Track
      text: The dome's wheels run in a greasy groove, across the only footway. A bell tinkles just before they move.
      spot: in the oiler's recess
      nook: between two of the wheels
      ploy: Muffle the bell, and a trailing hem or tail will pin <foe> neatly. You will get no warning either.
      props: [rails, wheel, bell]
      outer: true
    - name: Falling Terrace
      text: Ropes are tied to every bench. Look straight up here untethered, and the sky becomes down.
      spot: under the low awning
      nook: on the unroped far bench
      ploy: Point and gasp, and <foe> will be left clinging to a weathervane. It is very hard to point without looking.
      props: [benches, ropes]
      outer: true
    - name: Covered Lens
      text: One telescope is chained, capped and pointed at a gap between stars. Whoever looks is noticed, and stops speaking.
      spot: behind the chalk line
      nook: beneath the chained eyepiece
      ploy: Forbid <foe> to look, and leave the cap loose. Whatever is out there will then be a little nearer.
      props: [telescope, chains]
    - name: Meteor Yard
      text: Small craters pock the paving around a giant lodestone. A whistle overhead gives you three seconds.
      spot: under the armoured porch
      nook: against the lodestone
      ploy: Plant iron on <foe>, and the next one will swerve. It must be a fair weight, such as your sword.
      props: [rocks, pit]
      outer: true
    - name: Comet Cellar
      text: A captured comet circles its cage, furring everything with frost. Its tail sweeps outside the bars, and freezes flesh.
      spot: by the keeper's brazier
      nook: just inside the bars
      ploy: Let it out to hang over <foe>, whose followers will desert at the omen. Some king will die of it.
      props: [cage, ice, fire]
    opportunity:
    - name: Grinding Shop
      text: A lens has been twenty years in the polishing. Finish it without a scratch, and it reveals <treasure>.
      spot: beside the grinding post
      nook: behind the rouge barrels
      props: [table, barrels, mirror]
      outer: true
    - name: Celestial Globe
      text: This hollow globe seats one, and locks. Turn its pinholes to match tonight's sky, and it reopens, dispensing <treasure>.
      spot: beside the globe's cradle
      nook: under the horizon ring
      props: [machine, wheel]
    - name: Queen's Study
      text: Her star count stops at a blot. Continue it for one full page, and her ghost gratefully leaves <treasure>.
      spot: on the worn carpet
      nook: behind the unworn crown
      props: [desk, rug]
    - name: Weather Mast
      text: Blue fire plays about the mast whenever thunder nears. Between flashes, a quick climber could unhook <treasure>.
      spot: in the instrument hut
      nook: inside the louvred box
      props: [tower, hut, ladder]
      outer: true
    - name: Meteorite Cabinet
      text: One of these sixty meteorites is a painted potato. Pick it out first try, and the case yields <treasure>.
      spot: between the display cases
      nook: in the specimen chest
      props: [rocks, shelves, chest]
      outer: true
    - name: Pendulum Pit
      text: A great bob swings over a ring of pegs, toppling one hourly. Dodge in, disturbing none, to snatch <treasure>.
      spot: behind the circular rail
      nook: under the spare pegs
      props: [pit, chains, rails]
    - name: Zodiac Floor
      text: Twelve inlaid beasts snap at ankles, sparing only those born under them. Pool your birthdays to reach <treasure>.
      spot: on the plain border
      nook: behind the Water Carrier's jar
      props: [statue, columns]
    - name: Rocket Shed
      text: A chair with sixty rockets attached has come back without its inventor. Strapped in, among live fuses, is <treasure>.
      spot: behind the sandbags
      nook: in the fire bucket locker
      props: [throne, sacks, barrels]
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
    - text: The shutter has frozen across the way. Wind it with the crank (<at>), or haul, and lose some skin.
      key: A crank handle wears a knitted cover, against the cold.
    - text: Stored daylight floods the passage, blindingly. Wear the eclipse goggles (<at>), or see only purple for two turns.
      key: A marble astronomer has been given a pair of eclipse goggles.
    - text: A dial lock asks for the Dog Star's height. Consult the tables (<at>), or try numbers for two turns.
      key: A book of star tables is swollen with spilt coffee.
    - text: The air gives out on this high gallery. Breathe from the bladder (<at>), or arrive fainting and sick.
      key: A tight goatskin bladder is labelled AIR, SEA LEVEL, GOOD YEAR.
    - text: Spiders, bred for crosshairs, have ruled the way with cutting silk. Wind it on the reel (<at>), or be sliced.
      key: An ivory reel carries a few turns of almost invisible thread.
    hidden:
    - text: A disused telescope tube, wide enough to crawl through.
      clue: A lens cap, a yard across, has hinges and a doormat.
    - text: A door that opens when a false constellation is pressed.
      clue: The painted stars include a group labelled The Doorknob.
    - text: A counterweight shaft, passable while the dome faces north.
      clue: Something heavy slides behind the wall, and then a draught begins.
    - text: A stair painted so black that it passes for shadow.
      clue: One shadow stays put when the lamp moves.
    - text: The assistants' short cut to the kitchen, behind a chart of Mars.
      clue: Buttery fingerprints cluster at one edge of a red planet.
    - text: A bridge of flawless optical glass, quite invisible.
      clue: A teacup stands on thin air, just outside a window.
    entrances:
    - The dome's slit opens at dusk, and passes a nearby crag once an hour.
    - Report a new comet at the night door, and it is flung open.
    - Once the clock has begun, the supply balloon breaks loose and drifts within reach.
    extras:
    - A woman sits <spot>, awaiting a comet that she saw at six. It is due tonight, and she needs someone's eyes.
    - A scrap of smoked glass is wrapped up <nook>. Seen through it, people shine according to how long they have left.
    - A junior observer sulks <spot>. He has found a tiny planet, and will name it after anyone who brings him supper.
    - A star chart has been folded <nook>, drawn from somewhere else. Our sun is marked, with a note in no known script.
    - A cloud-shooer rests <spot> with her enormous fan. For a hot meal, she will clear any fog, smoke or gas.
    wandering:
    - An astronomer walks by, looking up, straight towards something that will hurt.
    - Two porters inch along with a mirror, begging you not to breathe.
    - A small moon has gone into orbit round the cook.
    - An assistant runs past shouting a number, and needs you to remember it.
    - A professor, unused to noon, asks what that dreadful yellow thing is.
    - A patch of last night, left over, slinks along under the furniture.
    home:
      trouble: fallen-star
      titles:
      - The Fixed People
      - Our Turn to Look
      - A Catalogue of Persons
      opening: Stars wandered freely until this observatory catalogued them, and none has been able to move since. Now one has torn loose and come down the telescope to return the favour. It is numbering the staff, and hanging them in the air in pleasing patterns.
      signs:
      - A cook hangs motionless <spot>, a yard up. Only her eyes move.
      - Burnt lines join three fixed porters <spot>. They are labelled The Teapot.
      - A page of the catalogue, stowed <nook>, has one hole scorched through it.
      - A sparrow is stopped in mid-flight <spot>, with a tiny number beside it.
      clock:
      - A clear, cold voice starts counting, and your feet feel heavy.
      - The fixed people begin to shine, and rise a little.
      - The catalogue is complete. A new constellation appears, with faces.
      want:
        who: Astronomer Parvin
        text: Astronomer Parvin stands <spot>, fixed from the waist down. She offers her glass, which sees through walls, for getting her staff back from <foe>.
      foe:
        who: Number Sixty-One
        text: Number Sixty-One observes <spot>, tall and blinding. Whoever it watches for three breaths is fixed. It needs clear air, and wants its name back.
      levers:
      - text: A shepherd waits <spot>, whose people knew the star before it was numbered. Bring him near enough to call <foe> by its old name.
        rumour: A shepherd came to <where> to ask what had become of Little Stray Goat.
      - text: An assistant has hidden his foul pipe and tobacco <nook>. Cloud the room, and <foe> must abandon the night's observations, which releases everyone.
        rumour: Smoking is forbidden, yet somebody keeps coughing near <where>.
      secrets:
      - text: <want> has hidden a proof <nook>. If <foe> goes free, so does every star. No calendar or ship's course will hold again.
        rumour: The astronomer did one calculation at <where>, and then asked for brandy.
      - text: A fixed boy hangs <spot>, an inch from the end of a long fall. The star caught him. Everyone is released together, or nobody.
        rumour: An apprentice slipped from high above <where>, and no one heard him land.
      wandering: A clerk flees bareheaded from <foe>. His hat remains behind, in mid-air.
      beyond: The first observers worked here, before the dome was built, and knew how a star like <foe> could be put off its work.
