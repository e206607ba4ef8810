biomes:
  charnel-stair:
    blurb: Evicted from their graves, the dead line a stair with no bottom. They remember every wrong, and pardon none.
    places:
    - name: The Bone Hole
      text: A chute comes down from the churchyard, polished by use. Everyone arrived this way, after ten years in the ground that they had paid for. The heap at the bottom has turned to face it.
    - name: The Wall of Brows
      text: Skulls are laid like bricks on both sides of the steps. Each forehead is painted with a name, and under that, another name. The second is the person they blame.
    - name: The First Landing
      text: A bench was set here for mourners to rest on. Its seat is thick with dust. Along the wall, marks have been scratched from floor to roof, one for each year that nobody came.
    - name: The Sorting Floor
      text: Thighs go to the left, ribs to the right, and the small bones into barrels. No one here has been left whole. A dry, steady rustle comes from the bins, as things try to cross.
    - name: The Feud
      text: Two families who killed each other are shelved on opposite sides of the stair. Every skull has a hole in it. The treads between are ankle deep in teeth.
    - name: The Rib Lantern
      text: A great lamp hangs in the stairwell, made of collarbones and children’s ribs. The monk who built it signed his work in finger joints. His own niche has been smashed from within.
    - name: The Unshriven Turn
      text: Here the stair passes outside the blessed ground, for eleven steps. Those who were refused burial are packed into that space. The frost on the handrail never melts.
    - name: The Washing Trough
      text: Bones were scrubbed here with wine, by the next of kin. Brushes hang on a row of nails. Later, the work was given to paupers, and done in ditchwater, and this is remembered.
    - name: The Chantry
      text: A rich man endowed prayers here, in terror of what he had done. The last priest is long dead. His effigy has turned on its side, and its stone face is scorched.
    - name: The Dancers’ Gallery
      text: Painted skeletons lead a bishop, a wife and a ploughman down the wall, by the hand. The procession keeps step with you. At the end, one dancer’s hand is held out and empty.
    - name: The Small Shelves
      text: These niches are a span high, and go on for three turns of the stair. Some hold a rattle or a shoe. It is the only stretch where nothing whispers, and the silence is worse.
    - name: The Broken Flight
      text: Twenty steps have fallen into the dark. The gap has been bridged with shin bones, lashed in bundles. Some still have sinew on them, and the bridge twitches under a living foot.
    - name: The Standing Brethren
      text: Dried monks line the wall in their habits, wired upright. One place in the row is bare. The heads on either side have been turned away from it.
    - name: The Curse Niche
      text: Strips of lead are rolled up and pushed into every eye socket. The living brought their grievances here, for the dead to pursue. Several of the names are of children.
    - name: The Lime Landing
      text: White dust lies in drifts, and burns your nostrils. A whole street was tipped in here during one bad summer. Some handprints on the wall are higher than the heap ever reached.
    - name: The Jewelled Saint
      text: She reclines behind glass, with garnets in her sockets and gold wire round each rib. She was a laundress, picked from the pile and sold as a martyr. Her jaw is tightly bound.
    - name: The Robbers’ Breach
      text: A ragged hole opens in the wall, with a crowbar beneath it. Three men came through for rings. Their bones are in the stack now, whiter than the rest, and not yet dry.
    - name: The Marriage Shelf
      text: Husbands and wives share one box, whatever passed between them. A woman’s skull here has three healed breaks and one unhealed. The bones beside hers have been ground to meal.
    - name: The Torn Pardons
      text: Sealed pardons were sold here to the dying, for all they had. The dead were buried holding them. They have been brought back in thousands, torn across, and scorched at the edges.
    - name: The Worn Step
      text: One tread is hollowed almost through. Here the stair first bends out of sight of day, and here every bearer stopped, and tipped the load, and ran.
    - name: The Weeping Course
      text: Water seeps through the stack and runs from the sockets. It has sheathed the skulls in stone, and sealed their jaws shut. A low grinding goes on inside.
    - name: The Oldest Dead
      text: The skulls down here are heavy in the brow, and stained with red earth. Each has a hole in the back. They were wronged before there were words for it.
    prowler:
    - "A [salt: murdered girl] drags herself up the steps, towards the house of her killer. She bites at the foot that blocks her."
    - Rats are carrying finger bones down to their nest. The last in the line leaps for your hand.
    - "A [name: widow’s skeleton] claws through the shelves for the woman who betrayed her. Any living face enrages her."
    - The bone grinder’s boy is filling a sack for the fields. Afraid of being named, he swings it at your head.
    - "A [iron: hand] is scratching out an epitaph, letter by letter. It drops from the slab on to your face."
    - "[flame: Bats] are settling to roost inside the skulls. Your breath disturbs them, and they pour out biting."
    - Something made of unclaimed ribs is prising a spine from the stack. It runs up the wall and drops on your back.
    - A relic seller is sawing the hands from a pauper’s corpse. He will hang if you tell, and he has the saw.
    - "A [name: skull] screams from its niche for the home it was taken from. The sound draws blood from your ears."
    - "[salt: Grave beetles] are cleaning a new arrival. They finish as you come level, and stream across the tread."
    - A dead child is searching the heap for her mother. You have trodden on the bones, and she flies at you.
    - "The [flame: hair] of a hundred women has crept together and is plaiting itself. One end slips round your throat."
    - A skeleton broken by the sexton’s spade drags itself along the bins. It stabs at your calf with its own splintered shin.
    - A mourner who was locked in has been living on marrow. He drops the bone that he is cracking.
    - "A [iron: grave robber’s corpse] is prising the pennies from dead children’s eyes. His fingers reach for yours."
    - The church grim’s whelp is gnawing a mourner’s arm. It stands over the meat, with its lips drawn back.
    brute:
    - "The [name: sexton] is making room, breaking the long bones over his knee. He lifts his spade, and climbs towards you."
    - "The bones of [salt: thirty people] have knit together, and are climbing to punish the village. You are the first they meet."
    - A dead knight is smashing open the bins, in search of his stolen sword. He sees steel at your side.
    - "The [iron: black dog] buried to guard the yard is going its rounds. It fills the stair, and knows that you are living."
    - An abbess, dried hard as oak, is walling up a novice’s bones again. She hears your heart, and raises her iron staff.
    - "A [flame: pale feeder] squats on the landing, cracking thigh bones. It hears your heart, and unfolds its long arms."
    - A lead coffin has been torn open by what lay inside. It is on the stair below you, swollen and climbing.
    - "A [name: murdered man] seizes every hand that passes, feeling for his killer’s scar. He breaks them as he searches."
    - The bearer climbs under a load of skulls, his spine worn bare. He drops it, and takes you by the throat.
    - "Buried alive, a [salt: woman with no fingertips] is tearing open each box in turn. She hates everything that has air."
    - A column of vertebrae, forty feet long, winds down the newel adding to itself. The front end rears.
    - Two men who killed each other lie in wait on this flight. Each sees the other’s face on you, and draws.
    - "The [iron: headsman] was shelved among those he killed, and is cutting his way out. He no longer looks before he swings."
    - A whole wall leans out, with hundreds of jaws working. It breaks, and comes down the steps at you like a wave.
    - "A [flame: shrouded giant] is pinching out the mourners’ lamps, landing by landing. He reaches over the rail for you."
    - A lord smothered by his heirs is tearing their children from the shelves. He turns, and his hands go to your mouth.
    hazard:
    - One thigh bone is sliding out from the bottom of the stack. Forty feet of the dead are resting on it.
    - The steps ahead are deep in finger bones, which slide towards the well. There is no rail on the open side.
    - "A draught lifts the [salt: quicklime] from the landing below. It is coming up the stair in a white column."
    - "The treads here are coffin lids, and [flame: worm dust] spurts from them. Some will bear you."
    - "[name: A curse] is cut across this step, against whoever moved the bones. One has just broken under you."
    - The lamp chain groans overhead, and a rain of small ribs begins. The landing has only one corner out of its path.
    - A roar is building far above, and dust comes down ahead of it. A whole wall of the dead has given way.
    - "Every socket turns to you, and your [flame: light gutters]. In the dark, the next steps are of different heights."
    - "[iron: Arms] lie along the foot of the wall, palms upward. Those ahead have started to open and close."
    - Grave wax coats this flight, grey and slick. Nail marks run through it to the brink.
    - A sealed coffin bulges in its niche, ticking at the seams. You must pass within a foot of it.
    - "The robbers’ [iron: spiked gate] hangs above the arch, held by a dead man’s grip. His fingers are loosening as you watch."
    - Splintered shins have been set in the wall, points outward, where the stair is narrowest. They were not there yesterday.
    - "[salt: Grey spores] fur the bones on both sides, and have filled a dead mourner’s mouth. The air is stirring."
    - "The dead are [name: whispering your sins], and each one adds a weight to your back. The steps steepen."
    - The stair has turned so long that your sight is failing. You can no longer tell the wall from the open well.
    spirit:
    - "A woman was shelved under [name: a stranger’s name], and her children prayed to the wrong skull. She bids you find her own. [pay candle for hint]"
    - A father turned his son out into the snow, and is not sorry. He demands that you say he was right. [pay hp for scout]
    - A man was dug up before his flesh had gone, while his widow watched. He asks if she ever slept again. [pay charm for hint]
    - "Someone whom you failed is shelved here, at eye level. The [salt: skull] asks why you did not come. [pay hp for calm]"
    - A nun has tried for a century to forgive the men who burned her convent. She asks you how it is done. [pay candle for calm]
    - "A [flame: cold shape] waited years for one mourner. It asks you to kneel here, and be the first. [pay candle for scout]"
    - A poisoned wife has been laid in her poisoner’s arms. She asks for anything to put between them. [pay charm for scout]
    - "Twelve skulls on a ledge have [iron: tried you] in your absence. They ask how you answer for your dead. [pay hp for hint]"
    - A baby’s ghost, with an old man’s voice, asks what you did with the years that it was not given. [pay candle for hint]
    - A debtor died in gaol, and his creditor lies above him, whispering. He begs you for anything that would end it. [pay charm for calm]
    - "A [name: priest] took their burial money and never said the words. He begs you to say them now, with thousands listening. [pay candle for calm]"
    - A servant was killed to lie at her master’s feet. She begs you to carry her out of his reach. [pay hp for scout]
    - "A man was beaten to death with [iron: a chain], and no one believed it. He asks you to feel one blow. [pay hp for calm]"
    - "An [salt: unwept ghost] holds out a little bottle. She will know if the tears are for somebody else. [pay hp for hint]"
    - "A girl was promised a [flame: lamp] every All Souls, and had it twice. She asks what your promises are worth. [pay charm for scout]"
    - One skull faces the wall, shunned by the rest for pardoning its killer. It asks whether it did wrong. [pay charm for hint]
    cache:
    - Soul cakes have been left on a step, each marked with a cross. The dead have refused them, so you eat.
    - A jug of washing wine stands unopened. It is sour and strong, and cleans a cut well.
    - Behind a loose skull, the sexton kept a loaf wrapped in linen. You sit with your back to the sockets.
    - One niche is empty, dry and long enough to lie in. The whispering does not reach it, and you rest.
    - A bolt of new shroud linen leans in a corner. It tears into good, broad bandages.
    - An air shaft lets down a thread of wind, smelling of cut grass. You breathe it until your head clears.
    - Myrrh has been left in an embalmer’s box. It stings fiercely, and then the swelling goes down.
    - Funeral bread and ale lie on a step, where the mourners let them fall. You eat in the dark, listening.
    stranger:
    - "A daughter needs her mother’s skull from deep in the stack, where things bite. She offers [iron: a coffin nail]."
    - "The sin-eater is dying of what he bears. Eat one sin for him, and take [salt: the salt from a dead man’s breast]."
    - "A lamp tender has been dragged down, and her ankle is broken. Carry her up a flight, for [flame: her grave lamp]."
    - "A skull painter needs living blood to quiet a screaming head. For yours, he letters you [name: a name that the dead respect]."
    - "A robber’s arm is held fast in a niche. Prise the fingers off him, and keep [iron: his crowbar]."
    - "A bone washer asks you to finish her basket, in lye. She gives you [salt: a cake of scouring salt]."
    - "Kneel on these steps beside a friar for the length of his penance. He hands you [flame: an All Souls candle]."
    - "An old man has come to beg his brother’s pardon. Take the blow meant for him, and learn [name: the dead man’s name]."
    bearings:
    - painted across three foreheads
    - laid out in finger bones
    - chiselled into a riser
    - hissed from shelf to shelf
    - scored on a strip of lead
    - stamped on a coffin plate
    - drawn in spilled lime
    - inked on a shoulder blade
    thresholds:
    - One of the dead has brooded so long on the place where he was wronged that it has formed behind his niche.
    - A landing opens where the stair should turn. The bones round the doorway all came from what lies beyond.
    - The sextons dug sideways for more room, and broke into somewhere that was still in use.
    - Skulls have been stacked to close an arch, all facing inward to keep watch. A few have been pushed out.
    - A side flight climbs to a trapdoor. You are far too deep for there to be weather above it, yet there is.
    table:
      prowler:
      - "A [salt: dead hand] drags you against the shelves."
      - Bony fingers rake at you from a niche.
      brute:
      - "A [name: vengeful corpse] climbs to meet you."
      - A heap of bones stands up together.
      hazard:
      - The step crumbles over the open well.
      - "[flame: Darkness] hides a slide of loose bones."
      spirit:
      - "An [iron: unforgiving ghost] demands redress from you. [pay hp for calm]"
      - A skull asks why nobody came. [pay candle for hint]
      cache:
      - A mourner has left bread and wine.
      stranger:
      - "Dig out a buried sexton, for [iron: his key]."
