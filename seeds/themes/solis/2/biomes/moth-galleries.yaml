biomes:
  moth-galleries:
    blurb: The moths ate the light, and the collection is thought much improved. Lower your voice and put out your hands.
    places:
    - name: The Velvet Vestibule
      text: Something soft settles on your flame, and then there is only the warmth of it. The walls are deep plush. Generations of hands have stroked a path along them, and yours falls into it.
    - name: Hall of Noses
      text: Marble busts pass under your fingers one by one, their features loved nearly smooth. Those who know go straight to the fourteenth, and linger at its left nostril, where the sculptor hesitated.
    - name: The Late Seascapes
      text: The paint is laid on so thickly that you can follow each wave with a fingernail. One small ridge is a boat. In the final canvas you search for it a long while.
    - name: The Hush Collection
      text: Stoppered jars line the shelves, each holding a silence. You ease one open and recognise snow at night. The next, a rarer piece, comes from just after a proposal.
    - name: The Cocoonery
      text: Warm bundles the size of loaves brush your face as you pass beneath them. Each ticks faintly. Lay your cheek against one, and whatever is inside turns over to lean on you.
    - name: Former Tapestries
      text: Bare warp threads hang from ceiling to floor, and part around you with a long sigh. The hunting scenes were eaten in a single summer. Good judges prefer them like this.
    - name: The Chandelier Well
      text: High overhead, ten thousand crystals tinkle under the weight of small feet. It was the last great light to go. A fine, warm dust comes down from it, like breath on your eyelids.
    - name: The Barefoot Room
      text: A sign in raised letters suggests bare feet. The floor is a landscape in moleskin, cork and cold slate, meant to be read with the soles. The river is thought a little obvious.
    - name: The Private View
      text: You smell dry wine and hear, very far off, the rim of a glass being circled. The carpet is trodden into little hollows, in groups of three and four, facing away from the art.
    - name: Cabinet of Draughts
      text: Tiny holes have been drilled in the panelling, and each lets in a different air. One is from a hayloft. Another, on loan, crosses your neck exactly like a person leaving.
    - name: The Cedar Closet
      text: Camphor stings your nose, though the moths have long since acquired the taste. The last daylight was stored in here. Your fingers find a row of empty jars, each with a hole in the lid.
    - name: The Whispering Oval
      text: Remarks made here go round the wall for years, wearing smoother. Put your ear to the plaster and one slides by, from a lady long dead, who found it all rather derivative.
    - name: The Great Window
      text: You know it by the cold, and by the lead seams under your palm. Outside it may be noon. The glass is furred a foot deep with wings, and they are purring.
    - name: Minor Bronzes
      text: Small cool bodies crowd a table, waiting to be picked up. A sleeping hare fits your hand so exactly that putting it back feels like a thing you will regret in old age.
    - name: The Restorer’s Table
      text: Your nose finds turpentine, and your fingers a roll of knives. A marble admiral lies here under tissue paper, having his wrinkles put back. Visitors had worn him as smooth as an egg.
    - name: The Nightingale Parquet
      text: Each board is tuned, and sings softly when stepped on. A practised visitor can cross in a slow minuet. You produce something that would, in a smaller room, have drawn comment.
    - name: The Empty Frame
      text: Gilt acanthus runs further than your arms can stretch, around a patch of ordinary wall. The bench before it is the most worn in the building. Its cushion is damp with tears.
    - name: Glovers’ Bequest
      text: Kid gloves stand on wooden hands along both sides of a narrow passage, so that you are lightly touched the whole way down. Near the end, one is reluctant to let go.
    - name: The Wing Drifts
      text: Shed wings lie shin-deep, and make less noise than snow. Each holds a trace of what its owner ate. When you kick them up, you almost remember the colour yellow.
    - name: The Scented Nocturnes
      text: Jasmine comes first, then wet stone, then a snuffed wick, hung at careful intervals along the wall. The sequence tells a story. By the burnt sugar you understand that she is not coming back.
    - name: The Forgers’ Corridor
      text: Everything here is slightly too warm. The marble is soap, the ivory is candle wax, and the echo of your footsteps, when you stop to listen, is being done by a concealed bellows.
    - name: The Donor’s Face
      text: It fills the end wall, and visitors climb it by the wrinkles. You rest on the lower lip. From here one can just reach the cheek, and the long polished groove running down it.
    prowler:
    - "A hawkmoth is sipping the [light: last gleam] off your buckle. You feel its tongue uncoil, and travel up towards your eye."
    - "Snip, pause, snip. A [light: silhouette] cutter is working close by, and has begun taking your profile from the original."
    - Something bristly ripples over your wrist, eating the cuff. It reaches the end of the wool and does not pause.
    - Tiny claws click along the picture rail. A collector, six inches high, is gathering earlobes, and pinches yours to judge the quality.
    - "You hear a cork drawn and smell ether. A moth collector’s apprentice is [light: creeping up] with his jar and one long pin."
    - "A lady’s [edge: fur stole] has slipped off to hunt. It arranges itself round your throat, beautifully, and begins to tighten."
    - "A death’s-head moth squeaks at your collar. It is burrowing in after [warmth: your warmth], and its feet are hooked."
    - Porcelain feet patter closer. A shepherdess, chipped to a razor at the wrist, is scratching rival pieces, and takes you for one.
    - "One soft click, then several, closer. The resident bat is appraising you [word: by ear] and has found a place to start."
    - "A [word: critic] no taller than your hip goes round with a hatpin, testing things for life. He murmurs that he doubts it."
    - "[edge: Silk] tugs at your ankle, then at the other. A silkworm is wrapping you for storage, and nips whatever fidgets."
    - "Light fingers are going through your pockets in search of [warmth: matches]. Their owner smells of sulphur and has a palette knife."
    - Beetle jaws tick inside a frame beside your head. Then something the size of a snuffbox drops on your shoulder.
    - Plaster knuckles walk along the wall. A cast of a pianist’s hand is practising its stretches, and your neck spans an octave.
    - Without any sound, the air moves. An owl is hunting the moths, and your sleeves flutter just like them.
    - A feather duster is whisking along the plinths. Worn down to the quills, it takes the surface off whatever it tends.
    brute:
    - "The curtain you are feeling along is a wing. The moth finishes a [light: lantern], glass and all, and turns."
    - "Felt slippers, very large, are coming nearer. The [word: attendant] is hanging strayed exhibits back on their hooks, and feels your collar."
    - Marble grinds softly. A celebrated torso is groping about for arms and a head, and seems pleased with your proportions.
    - "You touch fur, then [edge: stitching], then breath. A stuffed gorilla is replacing what the larvae took, and wants something firmer than straw."
    - A caterpillar fills the way like a rolled mattress. You can hear it chewing through a sofa, towards your end.
    - "Pearls click in the dark. A [word: marchioness] is acquiring things, in a sack, and whispers that she simply must have you."
    - "[warmth: Wet plaster] slops in a bucket. The cast maker, breathing heavily, takes faces whole, and never leaves air holes."
    - Empty armour is feeling its own engraving with a faint, contented scrape. You have just left a fingerprint on it.
    - "Something tears overhead, slowly, like a sail. It has hatched [warmth: wet and starving], and you are the brightest thing it has met."
    - "The [edge: rug] lifts under your toes. It is a tiger, or was, and it is gathering itself in from the corners."
    - Four castors whisper over the boards. A harpsichord is herding visitors towards its recital, and has raised its lid at you.
    - "A [edge: tape] slides round your chest. The framer tuts, sets down four lengths of oak, and feels about for his saw."
    - Hot varnish drips in time with a slow tread. Whoever carries the brush is sealing everything for posterity, beginning with the mouths.
    - What felt like a bronze horse shifts its weight. It has been rubbing off its rider against the wall, and resents hands.
    - An overcoat brushes past, eight feet tall and rustling. There is nobody in it but moths, out collecting a new lining.
    - "A [word: gentleman] who smashes masterpieces for the sound has overheard your ribs. You hear him lift his mallet."
    hazard:
    - "The guide rope ends in a chewed tuft. Ahead, your breathing comes back from [light: a long way down]."
    - "Your elbow touches porcelain, and it rocks. So does the next. You are among [light: vases] twice your height, set very close."
    - "Wing dust thickens on your tongue, and your lips go [warmth: numb]. A thread of cleaner air is coming from somewhere low."
    - "A [word: label] in raised letters says EDGED WEAPONS, PLEASE TOUCH. They hang on threads, and you can hear them turning."
    - Underfoot the rug feels like lace, and parts of it have no boards beneath. Threads part with tiny kissing sounds.
    - Heat presses on one cheek, and something crackles. The moths have eaten the light off a fire, and left the rest.
    - Above you a picture wire is creaking, a semitone higher each time. The work is understood to be monumental.
    - "One [edge: strand of silk] crosses your lips, then three. They hum with tension, and lead to something heavy that is poised."
    - You smell ether, and the floor curves like glass. This is a collector’s jar, and overhead the lid is being screwed down.
    - "[warmth: Beeswax] has been rubbed into this slope for centuries. A dropped button slides away, and much later strikes something spiky."
    - "Your toe finds an upright pin, long as a finger, then another. They cover the floor for yards, with [light: narrow gaps]."
    - The rustling overhead stops all at once. Tons of moths have noticed your candle, and are about to drop. Find cover.
    - Something heavy sighs past your nose, and presently sighs back. A granite sculpture is swinging across your way, with several arms.
    - "[edge: Drapes] close in on both sides, thicker with every step. Soon there will be no room to breathe. Feel for a gap."
    - A glass harmonica starts up, so piercingly that your nose prickles. There are quiet spots along the way, if you listen.
    - Under your hand the banister goes soft as cake. Worm has been at these steps, and few will bear you.
    spirit:
    - "[warmth: Cold fingers] read your face, slowly, twice. A voice asks whether this is the original or a later copy. [pay candle for hint]"
    - "A painter whispers that her life’s work hangs just here, and asks how it looks. You [light: cannot see] a thing. [pay candle for hint]"
    - Lips close to your ear confess to having admired, for fifty years, what turns out to be a radiator. Was it wasted? [pay charm for calm]
    - "A [warmth: hand] slips into yours, and you know it at once. It asks you to walk on without striking a light. [pay candle for scout]"
    - The valuer lifts your oldest sorrow and rings it with a fingernail. “A lovely thing. Would you ever part with it?” [pay charm for calm]
    - "Several people are breathing around you, attentively. You are the new exhibit, and they ask [word: what you are meant to be about]. [pay hp for hint]"
    - An artist’s model has held her pose since the lamps failed. She asks, through her teeth, whether he is still there. [pay candle for scout]
    - A tiny flame darts up your sleeve to hide. It begs you to keep quite still while the moths search you. [pay hp for scout]
    - A murmur invites you to put your arm into a hole in the wall, to the shoulder, and give your honest opinion. [pay hp for hint]
    - Your fingers are led over a bust of yourself, much older. The sculptor asks if he was unfair about the mouth. [pay hp for calm]
    - "From inside a cocoon, a small voice says that it is coming apart. It asks you to [word: promise] that this is normal. [pay charm for calm]"
    - A ghost let the first moth in, so that he and his blind wife might see alike. Did he do wrong? [pay candle for calm]
    - "A child, separated from her party long ago, asks whether you are [warmth: frightened] too. She can hear your pulse, so be truthful. [pay charm for scout]"
    - Softly, a connoisseur plays back the sound of your laugh. It is a clever forgery, and he asks what became of yours. [pay hp for calm]
    - "Behind a [edge: dust sheet], a portrait asks to be remembered. It has forgotten its face and wonders if you could spare one. [pay charm for hint]"
    - "[light: The dark] itself leans close, smelling of wool. It has been admired by experts, but asks if you could actually like it. [pay candle for scout]"
    cache:
    - A tray has been left at elbow height. You identify a small pastry, a quail’s egg and something excellent on toast.
    - Your knees meet a chaise longue, in silk velvet, from the best period. Ten minutes on it are worth a night elsewhere.
    - Raw silk hangs here in cool hanks. Wound round a cut, it draws the edges together with a faint, expert tug.
    - You follow a slow drip to a saucer of rum and treacle, put out for the moths. They can spare it.
    - Inside a lead-lined box is one inch of afternoon sun. You put your face in and close the lid behind your ears.
    - A musical box plays six notes under your thumb. They are so well chosen that your headache gets up and leaves.
    - Among the wax fruit, one piece gives slightly. You bite, in the privacy of the dark, and it is a fig.
    - Small furry bodies settle along your bruises, fanning. They are only after the colours, but the ache goes too.
    stranger:
    - "A collector of pulses would like to keep a few beats of yours. She offers [warmth: a netsuke mouse that is always warm]."
    - "The silk grower needs a warm armpit for some eggs, briefly. He presses on you [edge: a thread that cuts like wire]."
    - "In a whisper, a colourist asks for some red, only to know it exists. She offers [light: a tube of luminous white]."
    - "“Would you take one end of this statue?” The thief is winded, and can spare [word: its label, which impresses everyone]."
    - "A cultivated moth asks to sip the light from one eye. It aches. She offers [word: an introduction to the best people]."
    - "“Marble is best at blood heat,” a dealer murmurs. Lend his statue your warmth, and have [warmth: a glowing camphor rub]."
    - "An etcher wants to try one line on living skin. He pays with [edge: the needle]."
    - "A composer wishes to hear real exhaustion, and has stairs for the purpose. You would receive [light: a sealed phial of dawn]."
    bearings:
    - traced on your palm by a fingertip
    - breathed just behind your ear
    - raised in dots along the dado
    - nibbled through your sleeve
    - knotted into the velvet rope
    - tapped softly inside the wall
    - felt on the back of a frame
    - pricked in a catalogue with a pin
    thresholds:
    - Some enthusiast bought an entire place for the sake of its echo, and had it installed here, behind a baize door.
    - You feel a picture frame, and no canvas. The work is so faithful that it has a draught, and one may enter.
    - Larvae have eaten a hole in the dark itself. Through its soft edges you can feel somewhere else altogether.
    - Silk has been spun round something immense, brought here on loan. A slit admits one visitor, and the original lighting is included.
    - Under acres of dust sheet lies a bequest that was never unpacked. You lift one corner, and hear distances inside.
    table:
      prowler:
      - "Wings brush your face, hunting the [light: gleam] of your eyes."
      - A small exhibit is off its plinth, and snapping at ankles.
      brute:
      - Something upholstered and enormous is feeling its way towards you.
      - "A heavy-handed collector [word: whispers] that you will do nicely."
      hazard:
      - "Your next step finds [light: no floor], only a cool draught."
      - Somewhere above, a priceless weight has begun to tip.
      spirit:
      - "An unseen expert [word: enquires], very low, what you are worth. [pay charm for hint]"
      - Fingertips rest on your eyes and ask what they miss. [pay hp for scout]
      cache:
      - Your hand closes on a forgotten glass of something restoring.
      stranger:
      - "An admirer would trade [light: a luminous cameo] for your body heat."
