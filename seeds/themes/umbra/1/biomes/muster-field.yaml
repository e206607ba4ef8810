biomes:
  muster-field:
    blurb: Two armies met here, and neither was ever dismissed. Good weapons lie wherever you put your hand down.
    places:
    - name: The Levy Stone
      text: Here the ploughmen were counted and given pikes. Each laid a pebble on the stone, to take back when he came home. The heap stands higher than your head.
    - name: Arrow Meadow
      text: Shafts stand as thick as barley, all leaning the same way. Their goose feathers hiss in the wind. Here and there is a bare patch, the shape of a man lying curled.
    - name: The Shield Wall
      text: Limewood boards run across the slope, rim over rim, with grass grown through them. The line has never broken. Behind each shield a spear stands ready, and a pair of boots.
    - name: The Red Ford
      text: The stream is shallow here, and choked with helmets. The heads are still in them. Swords lie all along the gravel, and the water has never run clear since.
    - name: The King’s Pavilion
      text: Silk hangs in strips from a gilded pole. Supper is on the table, beside a map with its wooden soldiers. His pages lie behind it, killed so that they could not tell.
    - name: The Horse Lines
      text: A picket rope stretches for a quarter of a mile, with halters knotted along it. They hang at the height of living heads. As you pass, each one swings to follow.
    - name: The Surgeon’s Cart
      text: A door has been laid across two barrels and scrubbed hollow. Saws hang in order from the tailboard. The strap that men were given to bite is nearly in two.
    - name: The Long Trench
      text: Spades stand in the spoil where the diggers gave up. They had sorted the first hundred by their badges. After that, both sides went in together.
    - name: The Field Forge
      text: Scythes and billhooks lie heaped by an anvil, waiting to be straightened into spears. Each has its owner’s mark on the handle. The finished ones fill six racks, and the coals are warm.
    - name: Standard Hill
      text: A banner too faded to read flies from the summit. The ground rises to it in steps, and the steps wear mail. It changed hands eleven times in one afternoon.
    - name: The Baggage Ring
      text: Wagons are chained in a circle, with cooking pots and cradles inside. The wives held it until dark, using spits and mallets. No song about the battle mentions them.
    - name: The Stake Line
      text: Sharpened ash poles slant out of the bank, chest high to a horse. Some have taken root and come into leaf. Bits and stirrups hang from the branches.
    - name: The Parley Oak
      text: Two stools face each other under a dead tree, with a white cloth on the ground between. The heralds had agreed on peace. They were shot before either could carry it back.
    - name: The Sunken Lane
      text: High banks close in, and the mud is paved with breastplates. The rout came this way, and met a gate that opened inward. Everything they threw down to run faster is here.
    - name: The Boys’ Company
      text: Forty small cairns stand in two ranks, with a drum at the end. The swords laid on them have been ground short. Someone comes to pull the weeds.
    - name: The Watchfires
      text: Rings of ash cover the hillside, each with its circle of flattened grass. Dice and half-written letters lie about. Across the valley, the other side’s fires are being lit.
    - name: The Broken Engine
      text: A throwing arm as tall as a steeple leans over the ditch. Its sling is loaded, and its ropes still groan. The load is the plague dead, roped together in a net.
    - name: The Pay Chest
      text: An iron box stands open on a trestle, full to the brim. The wages were to be handed out after the fighting. Not one name on the roll has a mark set against it.
    - name: Knights’ Mire
      text: Plumes stick up from a level green bog, in the order of the charge. Lances lie across the moss, within easy reach. At dusk the ground trembles with hooves, going nowhere.
    - name: The Prisoners’ Fold
      text: A sheep pen holds three hundred lengths of cord, each tied in two loops. Surrendered swords are piled neatly outside the gate. The order came when it was thought that the day was lost.
    - name: The Burnt Farm
      text: It stood between the armies, and had no part in the quarrel. Loopholes have been knocked through the dairy wall. Crossbows lean in the inglenook, beside a spinning wheel.
    - name: The Poppy Ground
      text: Nothing else in this country grows so well. The flowers stand to your waist, and steel turns underfoot at each step. A plough has been left in the first furrow.
    prowler:
    - A corpse robber is working rings off with a pair of shears. She cannot afford a witness.
    - "The [name: drummer boy] beats the advance on a split skin. When you fail to fall in, he draws his dirk."
    - "Half out of the turf, an [salt: archer] is gathering spent shafts. He has found one straight enough to use."
    - A war dog guards his master’s gauntlet, licking it clean. His spiked collar has grown into the neck.
    - "An [iron: empty sleeve of mail] drags itself through the grass, seeking an arm. It has reached your boot."
    - A deserter is burying his badge. He sees that you have seen, and snatches up a hatchet.
    - "[flame: Flies] rise from a ditch in the shape of the man they fed on. It shoulders a pike and advances."
    - A kite is tugging the laces from a dead man’s jack. Grown bold on easy meat, it flies at you.
    - "The [name: sentry] paces ten steps and turns, as he has since the eve of battle. He demands the word, with levelled spear."
    - A squire scours the blood from his lord’s armour, weeping. He takes you for the killer, and snatches up the sword.
    - "A gaunt thing soaks its [iron: cap] in a dying man’s wound. The blood slows, and it turns its pike on you."
    - A fox is digging under a shield. There is something wrong with its jaws, which drip, and it shows no fear.
    - "The [salt: mercy man] goes among the fallen with a narrow knife. He has seen your limp, and follows."
    - A crossbowman lies crushed behind a wheel, still winding his bow. The catch clicks, and he turns it on you.
    - "A torn [flame: pennon] crawls from body to body, wrapping each face in turn. The wind lifts it towards yours."
    - One scout is still creeping back with his report. Finding you across his path, he puts a blade between his teeth.
    brute:
    - "The [name: sergeant] is dragging dead men to their feet for one more charge. He takes you for a runaway, and draws."
    - A riderless charger in full barding gallops to the ridge, wheels and returns. This time you are in its way.
    - "[salt: Twenty pikemen], rotted into one hedge, still hold their ground. The points come down together."
    - The king’s champion stands among those he has killed, calling hoarsely for another. His visor turns to you.
    - "A [iron: tall woman in crow feathers] is choosing among the slain. She steps over them all and levels her spear at you."
    - The armourer rivets plates on to a thing that keeps moving. It breaks his neck, and gets off the bench.
    - "Bloated with long feeding, a [flame: ghoul] is shifting a dead horse to get at the rider. It smells warmer meat, and turns."
    - A knight with his face cut away is sweeping the grass with his sword, in widening circles. He has heard your tread.
    - "The [name: provost] is hanging runaways from a wagon pole. You are walking away from the front, and he has rope left."
    - Wild boar have been rooting in the grave pits. The biggest lifts his snout, with a broken lance standing in his shoulder.
    - "The [salt: mud] gathers itself up, full of buckles and teeth. It wades across the field, pressing down whatever moves."
    - A mercenary captain is loading a cart with plundered mail. He wants no witness, and reaches for his hammer.
    - "Black with old blood, a [iron: man in a bearskin] hacks at the fallen, friend and foe. He sees one still standing."
    - Eight dead men, scalded to the bone, still carry their ram. They turn from the burnt gate, and run it at you.
    - "The [flame: standard-bearer] has been nailed to his pole so that it cannot fall. He cuts at all who come within sight."
    - Two brothers who took different sides are locked at the hilts. They break apart, and both come for you.
    hazard:
    - "[iron: Caltrops] have been sown through the long grass. A horse’s bones show where they begin, but nothing shows where they end."
    - A thousand bowstrings creak on the empty ridge. The sky darkens, and the nearest shield lies twenty paces off.
    - The turf ahead is laid in squares, and yellowing. One corner has slipped, showing the stakes below.
    - "[name: A horn sounds the charge], and your legs begin to obey. The slope ends in a ditch full of spears."
    - Puddles shiver in the hoofprints. A troop of horse is coming, wide as the field, and there is nothing to see.
    - "The [salt: burial pit] has only a skin of earth. It sags over the bodies, and breathes out at every step."
    - A siege bow stands cocked across the path, its cord fraying. The trigger line is somewhere among these brambles.
    - Pitch pots lie broken in the dry heather. Smoke is curling from one, and the wind has swung behind it.
    - "[iron: Rusted blades] stick up through the bank that you must climb. Rain has made the clay too slick to hold."
    - Props crack beneath you. Sappers dug here, and a long strip of ground is beginning to sag.
    - "A [flame: yellow fog] slides down from the camp where the flux broke out. It fills the low places first."
    - The siege tower leans further with each gust, shedding planks. Your way lies straight through its shadow.
    - "Old [salt: wounds] open on whoever crosses this ground. A red line is drawing itself along your ribs."
    - "The bridge was sawn half through, to catch the pursuit. In the [flame: dusk] you cannot tell which beams were cut."
    - "[name: The roll is being called], and after each answer a body falls. You feel your own answer rising."
    - Logs are stacked at the head of the gully, behind two rotten pegs. Bark has started to trickle down.
    spirit:
    - "A pikeman asks who won. He cannot tell you which side he was on, only that his [name: village] all went together. [pay candle for hint]"
    - "A boy with an [iron: arrow] under his arm asks whether it is bad. He is watching your face. [pay hp for calm]"
    - The general moves pebbles on a drumhead. He asks you to show him any way that would have cost fewer. [pay candle for scout]
    - "A woman turns the dead over, one by one, in [flame: failing light]. She asks you to start at the other end. [pay candle for hint]"
    - The runner who carried the truce stopped once, to drink. He asks how many died meanwhile. [pay charm for calm]
    - "A [salt: thirsty voice] calls from under a horse. It asks for water, in the enemy’s tongue. [pay charm for scout]"
    - An archer has recognised the man he shot. He wants you to go over and make sure. [pay hp for hint]
    - The chaplain promised heaven to all who fell. They are standing behind him, and he asks what to tell them. [pay hp for calm]
    - "A farmer holds out a [name: letter from home], which he never learned to read. It is bad news; will you say so? [pay charm for hint]"
    - One man ran, and died old in bed. He has come back, and asks if there is room in the line. [pay hp for scout]
    - "Worn out, a picket begs you to stand his watch by the [flame: cold fire], just until he has slept. [pay candle for calm]"
    - The recruiter still holds a shilling for each lad who died. They burn, and he begs for something cold to hold. [pay charm for scout]
    - "A [iron: sword] speaks from the grass, listing those it has killed. It asks to be broken, or else used. [pay hp for scout]"
    - A grey mare noses at an empty saddle. She looks at you, and waits to be told that she may go. [pay charm for calm]
    - "The surgeon, [salt: red to the elbows], asks you to hold the next man down. There is always a next man. [pay hp for hint]"
    - A herald must carry home the number of the dead. His sons are among them, and he cannot count on alone. [pay candle for scout]
    cache:
    - A knapsack holds biscuit, hard cheese and clean linen, folded by someone who is still waiting.
    - Yarrow grows thick where the wounded were laid. You chew the leaves and pack them in, and the bleeding slows.
    - The surgeon’s second chest was never opened. Inside are silk thread, clean needles and poppy syrup.
    - Under an upturned shield, a flask of barley spirit has been saved for the victory. You drink to nobody.
    - Barley broth hangs over a fire, cooked for a company of eighty. None of them came back to it.
    - One tent is still standing, with dry straw inside. You lie down, and for a while the drums are faint.
    - Bees have built in a dead knight’s ribs. You ask his pardon, and bind your cuts with the honey.
    - A sutler’s barrel lies in the ditch, full of salt herring. Rainwater has gathered in a breastplate close by.
    stranger:
    - "A wounded archer needs a barb pushed through, and will bite your hand meanwhile. He gives you [iron: the arrowhead]."
    - "Help a widow drag her husband from beneath the heap. She has brought [salt: burial salt], and can spare some."
    - "The beacon keeper cannot climb his burning ladder. Go up with the kindling, and bring away [flame: a live brand]."
    - "A herald’s tongue has dried, and only blood will wet it. He repays you with [name: the watchword of both armies]."
    - "A farrier asks you to hold a maddened horse while she cuts its harness off. Your wage is [iron: a hoof knife]."
    - "Take a flogging in a young deserter’s place, and he will press on you [salt: his whole ration of salt]."
    - "A gunner’s girl is trapped under the carriage, and its iron is hot. Lift it, for [flame: her slow match]."
    - "An old man is digging graves alone. Dig until your palms split, and he gives you [name: the muster roll]."
    bearings:
    - tapped out on a distant drum
    - scratched inside a shield
    - stitched on a fallen banner
    - sealed in an undelivered order
    - laid out in broken arrows
    - engraved along a sword blade
    - blown on a cracked war horn
    - gasped by a dying messenger
    thresholds:
    - Both armies were fighting for this place. It lies just past the last of the dead, and neither reached it.
    - Sappers drove a tunnel under the enemy’s lines. It came up a long way from any war that they knew.
    - A tent flap lifts, and there is no tent behind it. Some soldier dreamed of this place on his last night.
    - The captain’s map lies spread in the mud. As you step on it, the inked paths widen under your feet.
    - A trail of dropped weapons leads through a gap in the hedge. Those who fled found somewhere else, and no safer.
    table:
      prowler:
      - A looter springs up from among the fallen.
      - "A [salt: dead spearman] thrusts from the ditch."
      brute:
      - "An [iron: armoured rider] lowers his lance at you."
      - A huge axeman takes you for the enemy.
      hazard:
      - Arrows fall out of an empty sky.
      - "[flame: Mist] hides a trench lined with stakes."
      spirit:
      - "A [name: dying soldier] asks you to tell his mother. [pay candle for calm]"
      - A ghost asks whether he may leave his post. [pay charm for scout]
      cache:
      - A saddlebag yields bandages and oatcake.
      stranger:
      - "Carry a lamed ensign, and take [iron: his dagger]."
