biomes:
  grey-stones:
    blurb: These stones were raised against something on the moor. The wards still hold, for those who keep inside them.
    places:
    - name: The Long Avenue
      text: Paired stones march over the hill, a tall one facing a broad one. Between them the turf is short and the air is still. Outside, the heather has been trampled flat by something pacing.
    - name: The Nine Sisters
      text: The priest says that they were girls, turned to stone for dancing. The shepherds say that they were chosen, and stood still for it. Their backs are to the centre, and their shoulders touch.
    - name: The Holed Stone
      text: A slab stands on edge, pierced by a ring as wide as your hips. Sick children were passed through it at sunrise. The grass on the far side is greener, and nothing follows them there.
    - name: The Fallen Warden
      text: One pillar lies on its face, with a farmer’s chain still round it. Through the gap that it left, a tongue of black bog has entered the circle. The neighbouring stones lean inward.
    - name: The Cup Marks
      text: Hollows cover a flat rock, each ringed and joined to the next. They are a map of the wards. Milk stands in most of them, but three at the northern edge are dry.
    - name: The Quoit
      text: A capstone the size of a barn floor rests on three points. Sheep crowd under it at dusk, without being driven. They all face outward, and none of them lies down.
    - name: The White Ditch
      text: A ring was cut down to the chalk, with antler picks. Its bank is on the outside, so it was made to keep something in. Every seventh year, somebody still scours it.
    - name: The Uncounted Ring
      text: No two people have ever counted these stones alike, and those who tried did not live out the year. By night there is always one more. It stands a little apart, and it is warm.
    - name: The Midwinter Door
      text: A low passage points at a notch in the hills. Once a year the sun reaches the back wall, and the wards are renewed. Someone has been piling rocks in the notch.
    - name: The Christened Stone
      text: A cross has been hacked into the top of a far older pillar. The cuts have been wet and red ever since. The priest who made them lies at its foot, pressed into the turf.
    - name: The Rocking Stone
      text: Forty tons balance on a point, and stir at the touch of a finger. It rocks by itself when anything crosses the outer ward. Just now it is slowing down.
    - name: The Hut Circles
      text: Rings of low wall lie among the bracken, each with a hearth and a bed shelf. The builders lived here, outside their own defences, until the work was done. No doorway faces north.
    - name: The Unfinished One
      text: A pillar lies half cut from the outcrop, with the hammer stones beside it. Its socket waits a mile away. Everything that has ever got in has come by that place.
    - name: The Peat Cutting
      text: Spades have laid open a black bank, and a man the colour of a saddle. He has a cord round his neck and a calm face. The line of the stones passes exactly over him.
    - name: The Offering Pool
      text: A worn track runs from the circle to a pool. Those chosen for the ward were led down it, one each winter. The water is clear, and you can see their bound hands.
    - name: The Breaker’s Pit
      text: A mason cracked stones here with fire and cold water, to build a farm. The farm stands nearby, roofless. Its people were found safe in the one corner made of the old rock.
    - name: The Outlier
      text: A single stone stands far out on the moor, like a sentry. Its northern face is scored with deep, parallel grooves. On the southern side, harebells grow and a lark is nesting.
    - name: The Hand Wall
      text: Red palm prints cover the underside of a leaning slab, hundreds of them, some very small. They are all pushing. When you set your own among them, you feel the weight.
    - name: The Oath Stone
      text: Bargains were sealed by clasping hands through this cleft. It closes on liars. Several finger bones are lodged deep inside, and one small hand, with a betrothal ring on it.
    - name: The Humming Row
      text: Eleven thin blades stand across the wind, each giving its own note. Together they make a chord that loosens your shoulders. The twelfth has snapped, and you can hear where it should be.
    - name: The Chalk Hound
      text: A beast has been cut in the hillside, a hundred paces long. It is drawn running, with its jaws open, towards the north. Each spring it is found a little farther back.
    - name: The Centre
      text: All the rows and rings are arranged about this patch of bare earth. There is no stone on it. Snow does not lie here, and the ground rises and sinks about once an hour.
    prowler:
    - "A [iron: small grey man] is knapping arrowheads behind a boulder. He fits one to his bow, and draws."
    - A treasure digger is undermining a pillar, by a shuttered lamp. He climbs out with the mattock raised.
    - "Something [salt: boneless] is feeling along the ward for a crack. It has found one wide enough for a single arm."
    - A raven is picking the offerings out of the cup marks. It defends them with a beak like a chisel.
    - "A [flame: scrap of mist] has got inside the ring, and is circling for a way out. Cornered, it grows teeth."
    - A ewe that strayed outside one night has come back changed. She lifts a bloody face from her lamb, and charges.
    - "A [name: shepherd boy] walks backwards round the circle, undoing it. He is on the eighth turn, and slings a stone at you."
    - An adder is laying itself in the groove of a carved spiral. Your hand comes down beside it.
    - "[salt: Lichen] is spreading over a sleeping hare, turning it grey and hard. A patch has started on your cuff."
    - A zealot chips at the carvings with a cold chisel. He calls you a heathen, and comes on.
    - "The [flame: shadow of a stone] has come loose, and is stalking a pipit. It lengthens towards you instead."
    - "A [name: barrow child] is gathering her scattered beads from a rabbit scrape. She claws at your living throat."
    - A lean hound runs the outside of the bank, whining for its pack. It finds that you have stepped over the line.
    - Black ants are hollowing a dead shepherd, just outside the ward. They leave him, and swarm up your legs.
    - "A [iron: hill wife] is drinking from the neck of a stolen calf. She throws a flint as you top the rise."
    - A peat-stained hand is pulling up the marker pegs. It comes through the moss at you, dragging its cord.
    brute:
    - "One [name: stone] has left its socket, and a shepherd lies crushed in its track. Its shadow falls across you."
    - The stone breaker is swinging his sledge at a pillar, and bleeding from the ears. He turns on whoever would stop him.
    - "A [salt: man from the peat], flattened and tanned, walks the boundary that he died for. You are on the wrong side."
    - A wild ox, of a kind long dead, is whetting its horns on the quoit. It stands seven feet at the shoulder.
    - "The [iron: antlered priest] is washing the flat stone for sunrise. The ward needs a life, and no one else has come."
    - "A [flame: part of the night] has squeezed between two pillars, and is heaving at a third. It turns on you."
    - A giantess is breaking a herdsman against the ward, to force it. She lets him fall, and reaches for you.
    - "A [name: chieftain] in green bronze is searching the heather for those who robbed his cairn. He sees you, and lifts his axe."
    - Forty dead hauliers drag a slab on rollers, chanting. They seize whoever is near, to be buried under it.
    - A troll, half turned to stone by the dawn, is tearing its living flesh from the rest. It can reach the path.
    - "The [iron: huntsman of the moor] is casting along the ditch for a way in. He can just reach you with his spear."
    - A white bull, garlanded for an offering that was never made, tears up the turf. The cord has cut to the bone.
    - "The [salt: thing under the cairn] has worked one shoulder out, and is throwing off the stones. It gropes for a handhold."
    - A witch is cutting the ward line with a black plough. Her ploughman, a year dead, lets go the handles and turns.
    - "[flame: Hill fog] passes over the flock, and leaves them flayed. You glimpse the legs that it walks on."
    - A watcher has stood guard until the granite closed over his eyes. He strikes at every footfall now.
    hazard:
    - A pillar is leaning further as you watch, and turf tears at its heel. The bog leaves only the path beneath it.
    - "The stones ahead stand wider apart, and [flame: frost] lies in the gap. Whatever crosses slowly is found there in the morning."
    - Your hair lifts, and the quartz in the rock begins to glow. The ward is about to strike at something near you.
    - Bright green moss fills an empty socket. A man’s hand lies open on the middle.
    - "[iron: Elf-shot] is pattering into the heather, a little closer each time. The next standing stone is fifty paces off."
    - The capstone grates on its props as you crawl beneath. Grit runs down your neck, and the far end is narrowing.
    - "Your legs are growing [salt: heavy and grey] in the midst of the dancers. There is a space in their ring."
    - The turf rings hollow, and a slab tips. There are stone boxes under all this slope, lidded with thin slate.
    - "You have begun [name: counting the stones], and cannot leave off. Blood drips from your nose at each new total."
    - Hail is crossing the moor in a white wall. It parts round the circle, if you can get there.
    - The great balanced rock is swinging further than it should. Your path runs down the gully beneath it.
    - The hum rises until your teeth ache. A crow flies between two of the blades, and falls in pieces.
    - "[flame: Mist] has hidden the next marker. On one side of the line is firm ground, and on the other something is breathing."
    - "Black [salt: bog water] is welling through a broken ward, killing the grass. It has already cut off the way you came."
    - "A spiral cut in the turf [iron: draws your feet] inward. At its centre is a shaft, with no sound of a bottom."
    - "The hill [name: calls you], in the voice of someone dead, from just beyond the bank. A cliff lies that way."
    spirit:
    - A woman was buried alive under the pillar, and bears it still. She begs you to share the pain. [pay hp for calm]
    - "The [name: builder] speaks no tongue that you know. With gestures, he asks whether it is still out there. [pay charm for hint]"
    - A child was given to the ditch, and told that it was an honour. She asks you if it was. [pay hp for hint]
    - "The farmer who broke the ring, and let it in, asks you to [flame: look in at his house]. He cannot. [pay candle for scout]"
    - "A [iron: god whose people are dead] looks out from a worn boulder. It asks for one more offering. [pay charm for scout]"
    - One of the dancers can still move her lips. She asks you to hum the tune, so that she can finish. [pay candle for calm]
    - A watcher of the skies has seen the stars slip from his markers. He is afraid to wait for dawn alone. [pay candle for hint]
    - "A [salt: voice outside the ring] says that it is cold, and was here first. It asks to be invited in. [pay hp for scout]"
    - The missionary who broke these stones heard his converts die for it. He asks you to pray in his place. [pay charm for calm]
    - "A red hand rises from the rock, with fingers spread. It waits for yours, and for [salt: fresh colour]. [pay hp for scout]"
    - "A shepherd reached the circle in time, and his brother did not. He asks you to [name: call once more]. [pay candle for scout]"
    - The last keeper had no one to teach. She asks you to learn one line of the warding, exactly. [pay candle for hint]
    - A king lies under the cairn with nothing left, for robbers took it all. He asks for one thing to own. [pay charm for hint]
    - "A haulier was crushed when the rope slipped. He asks to be [flame: shown] the finished work, and leans on you. [pay hp for calm]"
    - A voice in the stone has heard no prayer for centuries. It asks whether any of its people still live. [pay charm for calm]
    - "A [iron: girl with a flint knife] says that the ward is thin tonight. She asks for only a little. [pay hp for hint]"
    cache:
    - You sleep with your back against a sunlit pillar. Something comes as far as its shadow, and goes away again.
    - Fresh milk has been poured into a hollow of the rock. Whoever left it has fled, and it is still warm.
    - You crawl through a ring of granite, as the shepherds do. An ache stays behind on the other side.
    - A bannock and a piece of ewe’s cheese lie under a slab, for anyone caught out after dark.
    - Dew has gathered in a carved spiral. Where you dab it on, the cuts close white.
    - Cloudberries ripen along the inner bank, out of the wind. You eat them without once looking over your shoulder.
    - Dry peat and a fleece have been stowed in an empty cist. Slowly the cold of the moor leaves you.
    - Mushrooms have come up in the lee of the tallest stone. They are the plain field kind, and wholesome.
    stranger:
    - "A shepherdess is straining to right a small ward stone. Put your shoulder under it, and have [iron: her crook’s iron tip]."
    - "The old man who renews the line is too lame to finish. Walk it barefoot for him, with [salt: his salt horn]."
    - "A girl must carry fire round the ring, and the wind is fierce. Shield it with your hands, and share [flame: the need-fire]."
    - "The oath cleft is crushing a scholar’s arm. Force yours in beside it, and he reads you [name: the word cut inside]."
    - "A peat cutter has sunk to the armpits, just outside the ward. Go out to him, and earn [iron: his blade]."
    - "A mother needs someone on the cold side of the holed stone, to receive her baby. She gives [salt: its christening salt]."
    - "A drover has been elf-shot, and the flint must be drawn with teeth. He pays with [flame: a strike-a-light]."
    - "A mute woman mixes ochre, and needs blood to bind it. She paints on your palm [name: the sign of the eldest stone]."
    bearings:
    - pecked into the rock in rings
    - thrown by a pillar’s shadow
    - grown in yellow lichen
    - daubed in red ochre
    - hummed by the stones at dusk
    - cut through the turf to chalk
    - set out in white quartz pebbles
    - notched on an antler pick
    thresholds:
    - Two uprights and a lintel stand alone on the moor. The sheep will graze all round them, but never pass through.
    - The builders set a ring round this place, with the carved faces turned inward. You step between them.
    - At sunset the long shadow of one stone touches the hill, and there is an opening where it points.
    - The avenue runs on past its last pair of stones, to somewhere that the wards no longer cover.
    - Look through the holed slab, and the view is not of this moor. The hole is just wide enough.
    table:
      prowler:
      - "A [iron: flint-armed creature] darts between the stones."
      - A moor hound slips through the ward.
      brute:
      - "A [salt: barrow guard] rises, bronze in hand."
      - A standing stone grinds towards you.
      hazard:
      - A lintel slides from its uprights.
      - "[flame: Fog] leads you outside the ring."
      spirit:
      - "A [name: buried builder] asks if the work held. [pay candle for hint]"
      - A stone asks for its old due. [pay hp for calm]
      cache:
      - You rest unharmed within a small circle.
      stranger:
      - "Fetch a shepherd’s child in, for [salt: his ward salt]."
