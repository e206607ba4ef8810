biomes:
  stopped-clockworks:
    blurb: Brass, oil and one unfinished second. Things here move while you watch them, and halt when you look away.
    places:
    - name: Six Minutes to Four
      text: Every dial on the wall agrees. A dropped tray hangs at knee height, with the tea standing out of the pot in a brown arc. You look, and it falls another inch.
    - name: The Escapement
      text: An anchor of blued steel, twenty feet across, is lifting clear of its wheel. The tick began long ago. You feel it as a steady pressure on both eardrums, with no tock to follow.
    - name: Pendulum Walk
      text: The great pendulum stands at the very top of its swing, where it weighs nothing. A spider has tied it to the wall with a single thread. Out of consideration, you keep your eyes lowered.
    - name: The Jewelling Bench
      text: Ninety rubies lie graded by size on grey chamois. The ninety-first has sprung from the tweezers and is waiting, at eye level, for someone to see where it goes.
    - name: Mainspring Barrel
      text: You walk a spiral corridor whose walls are a single ribbon of steel, wound to the last click. It is perfectly silent. Wherever your glance rests, the metal creaks and the passage widens slightly.
    - name: Behind the Dial
      text: Daylight comes through opal glass, and the numerals lie backwards across the floor. Outside, the shadows of five pigeons are fixed in the act of scattering. Each one flies when you look.
    - name: The Shift Change
      text: Half the workers have one arm in a coat; the other half have one arm out. You edge between them. A murmur travels with your gaze, a syllable from each, mostly about the weather.
    - name: Hall of Standing Rain
      text: A skylight broke, and the shower got two thirds of the way down. The drops hang an inch apart. Those ahead of you fall; behind you, your outline remains as a dry tunnel.
    - name: The Inspectors’ Gallery
      text: "Twelve high stools face the machinery, each with a chin rest and a bottle of eye drops. The rota provided for continuous watching. On the last stool is a note: Back in one second."
    - name: Cuckoo Loft
      text: Three hundred small doors have each opened by five degrees. Behind every one, the tip of a beak is visible, and a pair of bellows is full. You cross looking strictly at your feet.
    - name: The Grinding Shop
      text: Sparks stand off the wheel in a rigid orange fan, fine as a bottle brush. Seen from the corner of the eye they are cold. An apron has been hung on them to dry.
    - name: Orrery Floor
      text: Eight brass planets rest on their arms, one degree short of an eclipse. The edge of the shadow lies across the boards, straight as a rule. Chalk marks show where earlier visitors advanced it.
    - name: The Descending Weights
      text: Lead cylinders the size of cottages hang at various heights, each stencilled with its tonnage. One has no rope. A painted notice, repeated on every landing, says DO NOT LOOK UP.
    - name: Department of Spare Seconds
      text: Shavings from leap years are kept here in shallow drawers, on cotton wool, labelled by date. One drawer has been left open. Whenever you glance at it, a wren sings the same three notes.
    - name: The Retirement Presentation
      text: The foreman is handing over a gold watch, and the old fitter’s fingers are half an inch from it. Everyone’s palms are about to meet. You could let him have it, by staying to look.
    - name: Hairspring Nursery
      text: Coils finer than eyelashes hang from pins in their thousands, sorted by temper. They begin to pulse where you look, so that a small patch of heartbeat goes before you along the wall.
    - name: The Oil Drop
      text: One drop has left the spout of the great can and has not reached the bearing. It is amber, a yard wide and slightly flattened underneath. The whole room is in it, upside down.
    - name: Parade of the Hours
      text: "Painted figures stand on a curved rail: baker, bishop, soldier, Death. Each has the left foot raised. They take one step whenever you turn to them, and Death is a little out of line."
    - name: The Burst Regulator
      text: This machine is one hundredth of a second into exploding. Every screw hangs in order, just clear of its hole, like a diagram. Draughtsmen have set up easels, with mirrors, to study it safely.
    - name: Sandglass Testing Room
      text: Glasses stand in racks from one minute to one year, each with a rigid thread of sand at its waist. A hiss follows your eyes along the shelf. You have spoiled several experiments.
    - name: The Enamellers’ Window
      text: A sunbeam enters at thirty degrees with every mote fixed in place. Beneath it lie rows of clock faces, awaiting their numbers. One brush is just lifting from the tail of a seven.
    - name: True Noon Line
      text: A brass strip crosses the floor, dividing before from after. The stoppage came from the left. On that side a cup has smashed, and on this side its saucer has not heard.
    prowler:
    - Exactly halfway up the clock is a steel mouse. Once noticed, it runs down, and opens a mouthful of needle files.
    - "The second hand has left its dial and hangs in mid-flight, point first. To [edge: parry] it, you will have to look."
    - Dividers are pacing out the floor in three-inch steps, one per glance. Their next measurement passes through your foot.
    - "At full stretch on its [edge: spring], a wooden cuckoo is stabbing a hat. You look, and it swings round to stab you."
    - "An [warmth: oil can] hangs in mid-leap, with its spout levelled at your eye. You notice it, which is a mistake."
    - A watch with its lid open is eating smaller watches. It chews only while observed, and drags its chain towards its audience.
    - A clockwork weevil is taking the screws out of everything. As you watch, it finishes a hinge and starts on your knee.
    - "The music-box dancer has one razor leg extended. She has waited years for a [word: spectator], and pirouettes straight at you."
    - One tin drummer is between beats, with awls for sticks. He advances four inches whenever you verify that he hasn’t.
    - "A [word: pickpocket] was stopped halfway out of a window, knife in teeth. He wants no witnesses, and your eyes meet."
    - "A [edge: watch chain] lies coiled in a tray, with its hook reared like a cobra’s head. It strikes when you look closer."
    - A silver hummingbird from a brooch is engraving initials on everything. You glance at it, and it starts on your hand.
    - "A [light: magnifying glass] on three legs is burning holes in a blueprint. Under your gaze it swivels, focusing on your throat."
    - "Punching cards at the gate, a small iron jaw [word: registers you as late]. It unbolts itself to punch you accordingly."
    - A jack-in-the-box is nine tenths out, with a chisel in each fist. You read DO NOT WATCH just too late.
    - "A deathwatch beetle, ten inches long, is boring through the beam above. You [light: locate it], which allows it to drop."
    brute:
    - An iron bell-striker has his hammer drawn fully back. His bell has been removed for cleaning, and you stand in its place.
    - "An iron winder, twelve feet tall, is turning everything that has a [edge: keyhole]. Finding none in you, he selects a drill."
    - "Halfway through a wall, bricks hanging round its shoulders, a brass rhinoceros is charging. It is very difficult [light: not to stare]."
    - A grandfather clock is stooping to swallow a workbench. Under your gaze it finishes, straightens, and swings its door open for you.
    - "Two automata, bolted together, [light: watch each other] so that neither need stop. They are flattening scrap, and turn four hammers on you."
    - "A gilded lion, built to kneel and present lilies, has been [edge: assembled backwards]. It is rearing, and about to present its claws."
    - A stamping press has walked off its base, turning whatever it meets into watch cases. You look, and the next foot lands.
    - Off its axle and tilted eight degrees, the great wheel is crushing a bench. It steers towards whoever is watching.
    - "“Mate in three,” clicks the mechanical [word: chess player], rising with the cabinet attached. He has you down as a pawn."
    - A life-size Father Time is mowing the tool racks at waist level. Each look you steal completes more of the swing.
    - "Eyelids riveted open, the [word: night watchman] patrols with a six-foot spanner, and machines roar wherever he looks. He looks at you."
    - An enamel camel, meant for a mantelpiece, was made twelve feet high in error. Its foot is descending, with you beneath.
    - Sorting scrap by weight, a grab has one claw open above the bins. It estimates you to the ounce, and swings.
    - "An [warmth: unfinished giant] is building its own arm from spares. It lacks one elbow, and observes that you have two."
    - "Every cog that ever went missing has meshed into one animal, caught [warmth: shaking itself dry]. You see it, and the shake arrives."
    - An engine whirls two iron balls at head height, to suppress anything going too fast. It has just detected your pulse.
    hazard:
    - "A snapped [edge: cable] hangs across the gangway in a perfect S. It will finish its lash as soon as you look."
    - "The only bridge is a ladder, halted in mid-fall. It drops whenever you look at it, so you must cross [warmth: by feel]."
    - "Shards of a burst dial fill the way, edge on. They fly when watched, so [light: find the gaps] with your eyes averted."
    - Two wheels mesh across the doorway, with one tooth missing. Stare to bring the gap round, then shut your eyes exactly.
    - "Quicksilver from a burst pendulum stands over the passage in a seven-foot wave. Your [light: reflection] in it keeps catching your eye."
    - "A [edge: ratchet] holds back the main drum by the thickness of a fingernail. It squeaks each time you check on it."
    - Flame stands round a dropped lamp like a glass tulip, filling the stair. It spreads a foot for every second you watch.
    - A great dial lies underfoot, its minute hand a blade at shin height. It sweeps whenever you look down to step over.
    - One boiler rivet has travelled a yard, with a white rod of steam behind it. The others are visibly next.
    - "Your way lies under a drop hammer that is already dropping. Scratched on the anvil is some [word: advice]: Walk backwards."
    - Acid from the etching bath hangs overhead in a long green sheet. A drip smokes on the floor whenever you glance up.
    - Three pendulums cross the catwalk, with periods of two, three and five seconds. Only the one you are watching swings.
    - The alarm’s striker is a hair from a twelve-foot gong, directly in your view. Its last stroke cracked the flagstones.
    - "An overwound spring bulges from its case, and the last [edge: screw] is turning. It turns faster the more closely you attend."
    - "Your way leads through a lift whose rope has snapped. It falls only while watched, so [warmth: climb across] with your eyes shut."
    - Ball bearings are suspended in mid-bounce all down the steps. Watch your footing, and they will all come down together.
    spirit:
    - A fitter has been falling for years, towards a heap of sacks. She is terrified, and asks you to watch her land. [pay candle for calm]
    - "The clockmaker has one second of life remaining, and has saved it. He asks [word: what you would spend it on]. [pay charm for hint]"
    - "Two people are an inch from their [warmth: first kiss]. One asks you to watch; the other, very quietly, asks you not to. [pay charm for calm]"
    - "A mother is about to read [word: bad news], and will once you look. The messenger asks whether she must. [pay hp for calm]"
    - "Speaking only while you meet his eye, an inspector asks whether it was [light: his blink] that stopped everything. It was. [pay hp for hint]"
    - The timekeeper has your wasted hours totalled to the minute. She asks you to indicate which ones you would waste again. [pay candle for scout]
    - A child has been shouting “Watch me!” from a swing for eighty years. Will you, though it ends her best swing ever? [pay candle for scout]
    - "“Nobody is observing you,” a voice points out, “and yet you move.” It asks who you suppose is [light: looking]. [pay hp for hint]"
    - "An automaton has written I AM and lifted its pen. It dreads the [word: next word], and asks you to keep watching anyway. [pay candle for hint]"
    - "Your worst mistake stands under a [edge: glass dome], one second from being made. The curator asks permission to let it finish. [pay hp for calm]"
    - The apprentice’s hand is closing on a stolen ruby. If you see it, he’s a thief. He asks what you have seen. [pay charm for scout]
    - "One tear has got halfway down the forewoman’s cheek. She would like to finish [warmth: crying], and warns that it will take hours. [pay candle for calm]"
    - A man who made the same screw for fifty years asks what the machine was for. He requires an exact answer. [pay charm for hint]
    - In the polished case, your reflection is four seconds ahead, and looks appalled. It asks whether you wish to catch up. [pay hp for scout]
    - "A sweeper of filings was [light: never looked at], even before the stoppage. She asks you to describe her, in full, from memory. [pay charm for calm]"
    - Holding the key that would restart everything, a grey engineer asks for one good reason. Nobody has died here since it stopped. [pay hp for scout]
    cache:
    - Soup is being poured from a flask, and has been for decades. You hold your mouth underneath and watch it come.
    - A pillbox holds ten spare minutes, unused. You take them lying down, and rise at the moment you began.
    - The first-aid cabinet contains one of everything, in order of size. Item fourteen fits your injury to the sixteenth of an inch.
    - Tossed between two apprentices, a hot bun has reached the top of its curve. The butter has only just begun to melt.
    - You discover that a cut does not bleed here unless you look at it. That gives you leisure to stitch it properly.
    - A mechanical nurse has a spoonful of tonic extended at mouth height. Regard her steadily and she will also pat your head.
    - Somebody’s sigh of relief hangs by the door, just as it left them. You walk into it and breathe in.
    - Oil of the finest grade trembles on a wire, one drop. Applied to the knees, it takes off several miles.
    stranger:
    - "A watchmaker needs sixty of your heartbeats to set a balance by, and keeps them. She offers [light: one second of noon, boxed]."
    - "“Watch me work,” begs an engraver, “for an hour, without blinking.” For your streaming eyes he’ll trade [edge: a graver that cuts anything]."
    - "The tin postman has run down with one letter to go. Wind his brutal spring, and keep [word: the letter, which opens doors]."
    - "A jeweller is one ruby short, and a large drop of blood would do. He pays with [light: a diamond that holds light]."
    - "Trapped by the sleeve, a fitter needs the flywheel heaved back three degrees. Her thanks is [edge: a razor-keen hairspring]."
    - "A tin nightingale has seized with cold. Thaw it with your own warmth, and keep [word: a song that no one can refuse]."
    - "An actuary wishes to buy next Thursday’s strength, payable now. He offers [warmth: an annuity of one warm hour a day]."
    - "“Hold these gears apart,” says an oiler, “and they’ll only take some skin.” He offers [warmth: a bearing that always runs hot]."
    bearings:
    - shown on three dials, when you look
    - engraved inside a watch lid
    - hanging in a spray of brass filings
    - ticked off by a ratchet, exactly
    - penned by an automaton while you watch
    - punched in a timecard
    - ruled on a blueprint, to scale
    - chimed once, and not yet faded
    thresholds:
    - Another place was passing through this spot, for one instant only, when everything stopped. It resumes as you look in.
    - The makers built a working model of somewhere, at a scale of one to one. Your attention sets it going.
    - On the hour, two doors open and an entire place slides out on rails. The hour has never ended, so it remains.
    - A foreign body is caught between two wheels, and may explain the stoppage. On inspection, it is an entire place, undamaged.
    - "A ticket reads: Left for repair, losing ten minutes a day. It is tied to a whole place, complete with its surroundings."
    table:
      prowler:
      - A wind-up pest hangs in mid-pounce until you notice it.
      - "A small, sharp tool [warmth: resumes work], on you."
      brute:
      - "A cast-iron [word: workman] aims the blow he began years ago."
      - You glance at a large machine, and it gets up.
      hazard:
      - Falling metal hangs over the path, awaiting a witness.
      - "[edge: Gears] bar the way, turning whenever you study them."
      spirit:
      - "A [warmth: halted worker] asks you to see something through. [pay candle for scout]"
      - A stopped moment of your life asks to be explained. [pay charm for calm]
      cache:
      - An interrupted lunch is waiting, at precisely the right temperature.
      stranger:
      - "A repairer offers [edge: one fine blade] for some of your pulse."
