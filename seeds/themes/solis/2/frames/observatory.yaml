frames:
  observatory:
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
      text: Forty feet of brass point through the dome. The farther off a thing is, the longer ago it appears.
      spot: beside the observer’s couch
      nook: in the eyepiece cabinet
      ploy: Aim at this observatory’s reflection on the moon, and watch everything that <foe> did yesterday. The glare blinds that eye until morning.
      props: [telescope, benches]
    - name: Camera Obscura
      text: A white table shows the surrounding rooms in living colour. A lever swings the view about.
      spot: beside the white table
      nook: behind the blackout curtain
      ploy: Stand a candle on the table, and your giant image looms over <foe>, who will cower. It also shows exactly where you are.
      props: [table, curtain]
      outer: true
    - name: Sundial Terrace
      text: A staircase to nowhere shades the dial. Drag its shadow along, and the hour changes for you alone.
      spot: on the marble dial
      nook: under the lowest stair
      ploy: Haul it back, and meet <foe> an hour ago, before any alarm. Whoever drags the shadow loses their own.
      props: [stairs]
      outer: true
    - name: Computing Room
      text: Rows of desks face a slate. Chalk up any question about when, and the abacuses click out an answer.
      spot: between the desks
      nook: in the waste paper basket
      ploy: Ask when <foe> will next be asleep or alone. Unprompted, the beads go on to give the date of your death.
      props: [desk, sign, basket]
    - name: Moon Room
      text: A plaster moon hangs on a chain. While it is lowered, everything beneath weighs a sixth as much.
      spot: by the winch
      nook: behind the sacks of plaster
      ploy: Lure <foe> underneath and lower it, and anyone could pick up and carry the featherweight. Somewhere a harbour is wrecked by the tide.
      props: [chains, wheel]
    - name: Day Dormitory
      text: Shuttered bunks are stocked with bottled midnight, for sleeping through noon. One spoonful darkens a room.
      spot: between the bunks
      nook: under a black quilt
      ploy: Smash a bottle near <foe>, who must grope in darkness for two turns. No lamp of yours will work there either.
      props: [bed, bottles]
      outer: true
    - name: Horoscope Office
      text: This shop pays for the science. Its press prints any horoscope you set, and whoever hears theirs obeys it.
      spot: before the counter
      nook: under the type cases
      ploy: Print “Today, give way to strangers”, and read it to <foe>. One of you shares that birthday, and must obey until midnight too.
      props: [machine, desk]
      outer: true
    - name: Star Well
      text: From the bottom of this dry shaft, stars show at noon. Questions called up it are answered in twinkles.
      spot: beside the wellhead
      nook: in the lowering chair
      ploy: Coax <foe> here to consult the stars, then haul up the lowering chair, gaining two turns. The stars will never answer you again.
      props: [well, ropes]
      outer: true
    danger:
    - name: Orrery Hall
      text: Iron planets sweep round on arms, braining anyone who crosses upright. Dented helmets show who forgot the comet.
      spot: outside the widest orbit
      nook: in a locker under Saturn’s orbit
      ploy: Learn the orbits, then let <foe> chase you into the path of Jupiter. The lesson takes a turn, and one blow from Mercury.
      props: [gears, machine]
      outer: true
    - name: Solar Room
      text: A white beam sets the dust alight. Treading on any loose board swings it across you, at waist height.
      spot: behind the slate screen
      nook: beneath the last mirror
      ploy: Lure <foe> into the far corner, and one board swings the beam across like a gate. Someone has to stay standing on that board.
      props: [mirror, fire]
    - name: Quicksilver Dish
      text: A spinning pool of mercury mirrors the sky. Lean over it, and the fumes bring shaking and visions.
      spot: by the open louvres
      nook: under the rim of the dish
      ploy: Invite <foe> here to see the future, and whatever you describe will be believed. Your own hands will tremble for days.
      props: [pool]
    - name: Dome Track
      text: The dome’s wheels run across the only footway. A bell tinkles, and then they crush whatever is there.
      spot: in the oiler’s wide bay
      nook: between two of the wheels
      ploy: Muffle the bell and lead <foe> over the track, to be pinned by a wheel. You will get no warning either.
      props: [rails, wheel, bell]
      outer: true
    - name: Falling Terrace
      text: Ropes are tied to the benches. Look straight up here untethered, and you fall into the sky.
      spot: under the low awning
      nook: on the unroped far bench
      ploy: Bring <foe> here, point up and gasp, and your guest ends up clinging to the weathervane. Whoever points must resist looking, or follow.
      props: [benches, ropes]
      outer: true
    - name: Covered Lens
      text: One telescope is chained, and aimed between the stars. Whoever looks is noticed, and cannot speak for a day.
      spot: behind the chalk line
      nook: beneath the chained eyepiece
      ploy: Loosen the chain and forbid <foe> to come and look, and curiosity will do the silencing. Whatever is out there comes a little nearer.
      props: [telescope, chains]
    - name: Meteor Yard
      text: Craters surround a giant lodestone. Carry iron across, and a whistle gives three seconds’ warning of a meteor.
      spot: under the armoured porch
      nook: at the foot of the lodestone
      ploy: Rub iron on the lodestone and plant it near <foe>, and the next meteor will cause a rout. It costs you a good sword.
      props: [rocks, pit]
      outer: true
    - name: Comet Cellar
      text: A captured comet circles its cage, furring everything with frost. Its tail sweeps outside the bars, and freezes flesh.
      spot: by the keeper’s brazier
      nook: just inside the bars
      ploy: Let it out to hang over <foe>, whom everyone will shun as doomed. Some distant king will die of the omen.
      props: [cage, ice, fire]
    opportunity:
    - name: Grinding Shop
      text: A lens has been twenty years in the polishing. Finish it without a scratch, and it reveals <treasure>.
      spot: beside the grinding post
      nook: behind the rouge barrels
      props: [tools, barrels]
      outer: true
    - name: Celestial Globe
      text: This hollow globe locks behind whoever enters. Turn its pinholes to match tonight’s sky, and it reopens, dispensing <treasure>.
      spot: beside the globe’s cradle
      nook: under the horizon ring
      props: [machine, wheel]
    - name: Queen’s Study
      text: The queen’s star count stops at a blot. Continue it for a page, and her ghost gratefully leaves <treasure>.
      spot: on the worn carpet
      nook: behind the star ledgers
      props: [desk, book, rug]
    - name: Weather Mast
      text: Blue fire plays about the mast whenever thunder nears. Between flashes, a quick climber could unhook <treasure>.
      spot: beside the instrument hut
      nook: inside the louvred box
      props: [tower, hut]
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
      props: [pit, chains, railing]
    - name: Zodiac Floor
      text: Twelve inlaid beasts bite anyone not born under them. Ride on a suitable friend’s back to reach <treasure>.
      spot: on the plain border
      nook: behind the Water Carrier’s jar
      props: [beast, fish, scales]
    - name: Rocket Shed
      text: A rocket chair has come back without its inventor. Pinch out sixty smouldering fuses, and you can unstrap <treasure>.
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
    - text: The shutter has frozen across the way. Wind it with the crank (<at>), or haul, and lose some skin.
      key: A crank handle wears a knitted cover, against the cold.
    - text: Stored daylight floods the passage, blindingly. Wear the eclipse goggles (<at>), or see only purple for two turns.
      key: A plaster bust has been given a pair of eclipse goggles.
    - text: A dial lock asks for the Dog Star’s height. Consult the tables (<at>), or try numbers for two turns.
      key: A book of star tables falls open at the Dog Star.
    - text: The air gives out on this high gallery. Breathe from the bladder (<at>), or arrive fainting and sick.
      key: A tight goatskin bladder is labelled AIR, SEA LEVEL, GOOD YEAR.
    - text: Spiders, bred for crosshairs, have ruled the way with cutting silk. Wind it on the reel (<at>), or be sliced.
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
    - An astronomer walks by, looking up, straight towards something that will hurt.
    - Two porters inch along with a mirror, begging you not to breathe.
    - A small moon has gone into orbit round the cook.
    - An assistant runs past shouting a number, and needs you to remember it.
    - A professor, unused to noon, asks what that dreadful yellow thing is.
    - A patch of last night, left over, slinks from shadow to shadow.
