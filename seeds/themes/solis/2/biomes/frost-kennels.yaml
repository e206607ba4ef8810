biomes:
  frost-kennels:
    blurb: The masters said “Stay” and rode away. Years later, in the cold, two by two, their hounds are staying.
    places:
    - name: The Mounting Block
      text: Three stone steps, swept clear of snow. A half circle of hollows faces them, melted by sitting bodies and frozen again. Nobody has dismounted here in a lifetime.
    - name: Couples Rack
      text: "Collars hang in twos, each pair joined by a short chain. The names are on brass: Ranter and Rally, Tuneful and Truth. The leather is iron hard. Some of the hooks are bare."
    - name: The Flesh House
      text: Hooks, a block, a copper with ice in it. The best haunch hangs lowest, within easy reach, furred with rime. Starving things have walked beneath it for years. No one gave the word.
    - name: Whelping Boxes
      text: Clean straw, and a lamp long out. Each litter born here is taught a whistle that its mother never heard, nor hers. They have it perfectly. Small tracks leave in double file.
    - name: The Master’s Chair
      text: It faces a dead hearth, in a hall whose walls have fallen. The slippers before it have been fetched so often that they are worn through. Frost covers everything except one arm, where chins rest.
    - name: North Gate
      text: It stands open, as they left it. Hoofprints go out, filled with blue ice. Paw prints go as far as the sill, thousands upon thousands, and not one goes over.
    - name: The Lodging Room
      text: Oak benches line an open shed, polished by flanks. Breath has frozen on the rafters, layer on layer, and hangs nearly to the floor. You stoop through it. It smells of dog.
    - name: Gorse Covert
      text: Black thorn on white ground. No bird calls. The wind is behind you, which any huntsman would tell you is the wrong place, and it carries your scent a long way.
    - name: The Boot Room
      text: The door is off, and the yard has drifted in. Tall boots stand in order of rank, freshly blacked. There are no hands here to do it. The polish has been put on with tongues.
    - name: Stirrup Cup Lawn
      text: The hunt met here. Silver cups lie where they were tossed down, each with a red lump of port. “Back by dark,” the riders said. It has been dusk ever since.
    - name: The Drawing Yard
      text: Hounds were called through this gate to feed, by name, two at a time. The list is nailed to the post. Two grooves in the flagstones show where they have come every evening since.
    - name: Hound Graves
      text: Small stones, in pairs. Staunch, says one. Never Lied, says the next. The later graves have no stones and were dug without a spade, but they keep the line exactly.
    - name: Where the Scent Failed
      text: The hounds tried to follow, once. Tracks fan out over the frozen mere, circle, return, and fan out again. In the middle the hoofmarks simply end. The ice is thick and very clear.
    - name: Cold Mews
      text: Perches, jesses, a row of little plumed hoods. The falconer’s glove lies on the weighing table with its fist closed. It has been brought a mouse every day. They are stacked quite high.
    - name: The Whipper-In’s Cottage
      text: One cot, one cup, one window facing the ride. A hole has been rubbed in the frost on the pane. Lower down are two more, side by side, the size of noses.
    - name: Trophy Passage
      text: Heads of fox and otter line a roofless wall, each with a date. After the last date the trophies continue along the floor, unmounted, laid straight. They are waiting to be praised.
    - name: The Long Ride
      text: "A white avenue runs between firs, straight to the edge of sight. Everything faces down it: the kennel doors, the benches, the weathervane. You catch yourself looking too."
    - name: Stopped Earths
      text: Every hole in this bank was blocked the night before the hunt, so that nothing could go to ground. The work has been kept up. You look for somewhere to hide, from habit.
    - name: The Horn Porch
      text: Copper horns lie on green baize, with one space empty. A draught crosses the mouthpieces and almost makes a note. Each time, far off on every side, chains lift from the ground.
    - name: Puppy Walk
      text: A low fence, a chewed ball, a gate with a child’s latch. Height marks climb the doorpost in pencil, hound and girl together. Hers stop at seven. The others go on, in scratches.
    - name: The Saddle Horses
      text: Wooden stands hold the spare saddles, rugged against the cold. Hay has been dropped in front of each. The real horses are gone, and the hounds are doing what they can.
    - name: Kennelman’s Slate
      text: Orders for the day, in chalk, under a skin of ice. Feed at six. Mend the trough. Let nobody through till we are home. The first two have been crossed off.
    prowler:
    - "Two harriers are working a [light: hedge], one each side. They strike your scent together. Neither makes a sound."
    - "A brace of terriers is digging out a drain. One backs up to face you. The other has [light: gone under]."
    - Coupled at the neck, an old hound is teaching a young one. She shows him the place behind your knee.
    - "A pair of white ferrets is flushing rats for a keeper who never comes. They take your sleeves for [warmth: burrows]."
    - "One lurcher limps across the yard, crying. It is an act. Her sister is [light: flat in the snow] behind you."
    - Two falcons circle above an empty glove, waiting for game. You are the first thing to break cover in years.
    - "Twin kennel boys, [warmth: blue with cold], are laying a scent trail. They need something that bleeds, and have one knife each."
    - "[word: The pointer] has held her point so long that icicles hang from it. It is on you. The setter goes in."
    - Two empty collars patrol the wall at knee height, tags clinking. The clinking stops. The breath above them smokes.
    - "Spaniels, a pair, are tugging a [warmth: frozen coat] between them to bring it home. They drop it. Yours is warmer."
    - A fox and his vixen have taken up hunting, in the hounds’ old collars. They are casting about, and they find you.
    - A couple of beagles are burying their dinner for the master. You have seen where. They exchange one look.
    - "The master’s gloves, left and right, are coiling a [edge: whip]. Then one points at you, and the other runs."
    - "Whelps of [warmth: clear ice], two from one litter, worry a boot. They have never seen one with a leg in it."
    - The blind hound has the nose; the lame one has the eyes. Shoulder to shoulder, they are unravelling your trail.
    - Slipped from one leash, two greyhounds are coursing blown snow. The first turns you. The second is there when you turn.
    brute:
    - "The [word: mastiff] lies across his master’s coat, licking the frost off it. Your shadow touches the hem."
    - "A grey stallion, [edge: saddled], is kicking the ice from his trough. He will carry one man. He tramples all others."
    - The boar has stood at bay since the hunt left, three spears in him. He charges anything on legs.
    - "A boarhound, [edge: chained] to her kennel, is hauling it after the hunt, a yard a day. You are in the way."
    - "The kennel cook stirs an empty copper with an oar. “Eighty hounds to feed,” [word: he says], “and no meat.” He looks up."
    - A great stag is sharpening his antlers on a gatepost. Unhunted for years, he has taken it up himself. He scents you.
    - "[warmth: Snow] has filled a scarlet coat and stood up. It is counting hounds. You make one too many. The lash uncoils."
    - The lead hound carries a second collar in his jaws, his dead partner’s. He sets it down carefully before he comes.
    - The game cart rolls out by itself each dusk, hooks swinging. It has never once gone home empty. It turns your way.
    - A wolfhound guards an empty cradle, rocking it with one paw. Your footsteps might wake the baby. He bares his teeth.
    - "The [word: gamekeeper], white with rime, is ramming icicles down his gun. Anyone on foot is a poacher. You are on foot."
    - "[warmth: Frozen together] in one sleep, a whole bench of hounds gets up. It has many heads, and casts about with all."
    - "A bloodhound, tall as your shoulder, follows your trail with her [edge: leash] held up by nothing. She never bays. She is close."
    - "A wolf in a stolen collar is [word: practising sitting]. He hopes to be taken in. He needs a kill to show."
    - Huge and toothless, the first sire of the pack drags a log to the hearth. He can crush what he cannot bite.
    - The farrier is shoeing the air where a horse should stand. “Hold still,” he tells you, and picks out four nails.
    hazard:
    - "[word: Hounds sleep] right across your way, nose to flank. There are gaps the size of a foot. One ear is up."
    - The tracks divide and go round a smooth patch of snow. Every animal here knows why. A chain leads under it.
    - "Ice on the ford, [light: black] and singing. The pack crossed it in line, well spread. They weighed less than you."
    - Icicles hang above the whole path, fine as spears. Somewhere a hound is drawing breath to howl.
    - Snow lies oddly flat ahead, and steams. The old cesspit is under it somewhere. One rotten board shows at the edge.
    - "An [warmth: iron gate] bars the way, cold enough to take the skin off your hands. A mitten is frozen to the top."
    - "[edge: Deer nets], frozen stiff, narrow on either hand. The way ahead looks open and easy. So it did to the deer."
    - "Snow is coming down the ride like a wall. The [light: marker posts] go out, one by one, nearest last."
    - The path reeks of aniseed from a burst training bag. Get one drop on your boots, and the whole pack will follow.
    - A low hedge invites you to jump. Hoofprints lead up to it, and from beyond comes the echo of a long drop.
    - "Chains lie slack across the yard, running into [light: dark doorways]. Each has worn its own circle. The circles nearly meet."
    - The sluice has run and frozen down the kennel steps. At the bottom, the boar spears are racked points upward.
    - "You have stopped [warmth: shivering]. The straw looks deep and kind. Under it are the shapes of others who thought so."
    - "Bait hangs from a beam, under a ton of logs. The [edge: trigger stick] is somewhere in this drift, and so are you."
    - A horn sounds. The ground begins to drum with a running pack. You are in a sunken lane, with banks of ice.
    - Your way runs under a roof that has carried every snowfall for years. Its one prop is gnawed thin, and creaking.
    spirit:
    - An old hound lays her head on your boot. “You have come from outside. Did you see them? Are they near?” [pay candle for calm]
    - "The huntsman’s ghost has lost his voice. He asks you to [word: call them in], all the names, though none will come. [pay hp for scout]"
    - "Told to stay, a pup stayed. The small shape [warmth: in the ice] asks whether it did it right. [pay charm for calm]"
    - "A groom holds out the master’s [warmth: coat]. “Put it on. Let the hounds think he’s home, just for a minute.” [pay candle for calm]"
    - A hare sits up, quite calm. She is hunted here every morning. Today, would you run instead of her? [pay hp for scout]
    - One rider did come back. He stands outside the wall, ashamed of how long it’s been, and asks you to go first. [pay candle for scout]
    - "A hound drags her dead partner’s [edge: collar] on its chain. She asks you to wear it as far as the gate. [pay hp for hint]"
    - "“Whose are you?” asks a voice behind a grating. “Everything here is somebody’s. Who would come if you howled?” [pay charm for hint]"
    - "An old kennelman has known for years that the masters are dead. He asks if he should [word: tell the hounds]. [pay candle for hint]"
    - "A deerhound has forgotten his lady’s [light: face], and is frightened. “Describe her,” he begs. You never met her. [pay candle for hint]"
    - Ordered to get rid of the runt, a kennelmaid hid it in her apron. She asks if she will be in trouble. [pay charm for scout]
    - Something you once left waiting has found its way here. It is not angry. It asks where you went. [pay charm for calm]
    - "“Stand,” says a dead stag, “and let the pack go over you. They only take what runs. Can you stand?” [pay hp for calm]"
    - "A mongrel who was never once let [warmth: indoors] has guarded the step regardless. He asks you to agree that he was loved. [pay charm for calm]"
    - "The master’s daughter could free the hounds with [word: one word]. Her ghost asks whether they would know what to do next. [pay hp for hint]"
    - Grey shapes ring you and sit. They will follow you for life, if you swear never to leave. They can smell lies. [pay hp for scout]
    cache:
    - A retriever puts a partridge in your hand, unmarked. She has to give it to someone. She does not stay.
    - In a saddle case, a flask of sloe gin and a sandwich tin. The crusts were cut off for somebody.
    - Two hounds have just left this straw. The hollow between their places is warm, and you fit.
    - Oatmeal, in the boiler, with a live coal under it. It is meant for hounds. It is hot.
    - "The kennelman’s salve, for cut pads: tar, goose fat, comfrey. It stings, then it holds."
    - A horse blanket, folded, with a crest. Under it the wind stops, and feeling comes back to your hands.
    - You wake from a fall you don’t remember. A rough tongue has cleaned the wound. Tracks lead off, two sets.
    - Kindling has been laid for the homecoming, stick by stick, with tooth marks. It takes at the first touch.
    stranger:
    - "A dam has one whelp living, and no heat left. Give it yours. She offers [word: her collar bell], which rings before danger."
    - "“The pups must learn a scent,” says a huntsman, “and there’s no fox.” Run from them, and have [word: his silent whistle]."
    - "“Take the watch for one night,” asks a sentry hound, “so I can sleep.” He pays with [edge: a fang that holds on]."
    - "A groundsman cannot break the frost to bury his terrier. Dig till you blister, and have [warmth: a fox’s brush] that hides scent."
    - "“Blow it once,” begs a page, “and have [light: my shining button].” The frozen horn will take the skin off your lips."
    - "Hooded and starving, a goshawk will feed only from a bare fist. Bear her talons, and keep [edge: the one she has shed]."
    - "A collar has grown into an old dog’s neck. He’ll bite while you cut it. Keep [light: the tag, which gleams]."
    - "Two stiff old hounds beg for one last chase. Run until you drop, and they will give you [warmth: the master’s hip flask]."
    bearings:
    - printed in the snow, two by two
    - stamped on a collar plate
    - bayed from three sides, far off
    - scratched low on a door
    - held by three pointers, rigid
    - pencilled in the hunt diary
    - furred in rime along the bars
    - blown on a horn, long and short
    thresholds:
    - They were told to fetch, and not told what. They dragged back a whole place. It lies here, hardly marked.
    - The pack ran something to ground here, and it was a place. They have held it at bay ever since.
    - Their people once stopped somewhere for a night. The hounds tracked that place down and brought it home, for the smell.
    - A drift slumps. Behind it is somewhere else, with its own weather, buried like a bone against a harder winter.
    - This strayed in from another country, unclaimed. It has been given a run, a chain and a bowl. The gate is unlatched.
    table:
      prowler:
      - "Two hounds. The first shows itself. The second [light: keeps hidden]."
      - Two small, white, quick things close in from either flank.
      brute:
      - A huge dog guards a dropped glove, and you’re too near.
      - "A hunt servant, [warmth: frozen through], takes you for quarry."
      hazard:
      - "New snow has [light: covered] the old traps. One chain shows."
      - Bad ice ahead. Behind you, the cry of the pack.
      spirit:
      - A thin ghost asks if you are the one it awaits. [pay candle for hint]
      - "A dead voice [word: orders] you to heel. Can you refuse? [pay hp for scout]"
      cache:
      - A roast pheasant has been left out for the masters.
      stranger:
      - "A shivering stray would trade [warmth: its blanket] for your warmth."
