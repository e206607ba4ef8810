biomes:
  glass-fen:
    blurb: Reed, water and bird are all glass, under a light that hides nothing. Each edge is sharper than it looks.
    places:
    - name: Lancet Reach
      text: The reeds stand seven feet high and one hair thick at the edge. Fowlers go through sideways, at slack wind, breathing out. You can tell a good one by his having both ears.
    - name: The Decoy Pipe
      text: A netted channel curves off the mere, narrowing from twenty feet to two. Ducks swim up it out of curiosity, and are never forced. The last yard is polished very bright.
    - name: Candid Mere
      text: Six hundred acres lie without a ripple, and show you yourself from below in perfect detail. Fowlers smear their boots with soot before crossing. They say it is to spare their feelings.
    - name: The Plucking Wharf
      text: Down lies over the landing stage like frost, and it is all splinters. Pluckers are paid by the ounce and retire at twenty. The chain-mail gloves on the rail are worn through.
    - name: Lightning Thicket
      text: Storms planted this wood, one stroke to a tree. The trunks are hollow, the twigs fork at thirty degrees, and each holds a bead of white glare where a bud would be.
    - name: The Shrike’s Larder
      text: On a clear thorn hedge, beetles, frogs and mice are arranged in order of size. The spacing is faultless. At the far end, one long thorn has been kept free.
    - name: Cullet Bank
      text: Every bottle broken in anger washes up here, sorted by the current into green, brown and blue. None of it ever wears smooth. Walk flat-footed, the fowlers say, and never kneel.
    - name: The Burning Lens
      text: A blister of clear glass, wide as a barn, stands over the marsh on three stalks. Its focus has ruled a black line across the sedge, straight through what was a cottage.
    - name: Widgeon Fall
      text: A whole flight of duck was rising when the water turned to glass, and hangs there on stems of spray. You walk underneath. Every wingtip within reach has been snapped off for razors.
    - name: The Stilt Village
      text: Five transparent houses stand above the flats, with every bed and cupboard on view. No secret was ever kept here, nor any allowance made. The doors all face away from each other.
    - name: Ninefinger Drove
      text: The causeway runs dead straight for a mile, bevelled on both sides. It is named after its surveyor, as he was when he began. The far end is known as Twofinger.
    - name: The Punt Gun
      text: Ten feet of barrel lie along a boat as thin as a leaf. It was fired once, at dawn, into four thousand sleeping teal. The glass is coming down even now, prettily.
    - name: Prism Wash
      text: The shallows split the light into bands a yard wide. Fowlers wade in the violet, where the birds see worst, and bandage themselves in the red, where it hardly shows.
    - name: The Clear Deeps
      text: You can see down ninety feet, to the last button on everyone who ever went through. They are useful as depth marks. The woman in the green hat is five fathoms.
    - name: Whetstone Island
      text: A hump of plain grey rock rises from the blades, the only safe seat for miles. Families have feuded over an hour’s sitting on it. The hollows they wore are smooth as spoons.
    - name: The Crazed Levels
      text: Fine cracks run to the horizon, and each catches the sun. The rhyme is simple. White will bear you, blue will dare you, black will pare you. Most of it is blue.
    - name: Eelglass Sluice
      text: Elvers pour over the sill, visible only by their eyes and hearts. The gate above them is a single pane, ground to a chisel edge. Its keeper sold eel by the inch.
    - name: The Sundew Lawn
      text: Crimson stalks hold up drops the size of plums, each with the whole marsh upside down in it. It is the loveliest spot in the district. Nothing that has landed here has left.
    - name: The Blower’s Hide
      text: Decoys line a reed shelter, blown so thin that they seem to breathe. Each is a little handsomer than any real drake. The ducks, it is said, die perfectly happy.
    - name: Lark Mirrors
      text: Spinning vanes flash on stakes across the flat. A lark will drop three hundred feet to see what is glittering, and fowlers think this very stupid. You have walked over to look.
    - name: The Moulting Ground
      text: Swans come here in July to drop their wing feathers, which fall point first and stay upright. Surgeons pay a guinea apiece. Between the quills there is exactly room for a foot.
    - name: Keeper’s Gibbet
      text: Vermin hang along a wire, chiming, each with a neat label. Stoat, for eggs. Harrier, for chicks. Curlew, for the noise. The last label says Visitor, and gives no reason.
    prowler:
    - A snipe is probing the shallows, four inches deep at every stroke. It has noticed that your foot is softer.
    - "A shrike is stropping its [edge: hooked bill] on a reed. It measures you by eye and decides to take you in instalments."
    - A minnow is visibly going down inside a grebe. Just as visibly, the bird’s heart quickens at the sight of your wrist.
    - A dragonfly with four razors for wings is halving midges. It moves up to moths, then wrens, then you.
    - "Trotting in and out of the reeds, the decoyman’s [word: red dog] is luring teal. It bites whatever declines to follow."
    - "One leech, [light: clear] as a pipette, is looping towards you. It is marked up the side in ounces, as far as twelve."
    - "A wizened [word: egg thief] is emptying a clutch through a glass straw. She sees you, and loads it with a splinter."
    - A lapwing trails one wing, pretending to be hurt. The wing is a razor, and she is waiting for you to stoop.
    - "Only its [light: shadow] shows where the adder is basking. The shadow has just drawn itself into a tight letter S."
    - A kingfisher is killing sticklebacks on a stone, one rap each. It leaves the perch like a dart, at you.
    - "Pond skaters score the surface with [edge: diamond feet]. One is cutting a neat circle, with you at the centre."
    - Terns stab the tallest thing about, so fowlers bring a taller friend. One is hovering now, and you have come alone.
    - A mink is snapping the heads off glass lilies, for the noise. It wonders what sort of noise you would make.
    - "Sideways through the sedge comes a water rail, [light: thin as a windowpane]. It slices everything it passes, and screams first."
    - "Last year’s [warmth: wounded mallard] has healed around the shot. He is stropping his bill, and remembers anything on two legs."
    - A spark of glare hops along the reeds, melting their tips. It lands on your sleeve and draws to a point.
    brute:
    - "The heron is twelve feet tall and has been mistaken for a [light: gleam]. It is allowing for refraction before it strikes."
    - A swan is clearing his water of everything taller than a duck. Each wingbeat mows a yard of reed.
    - "On bladed [edge: stilts], a fowler is walking up his line of snares. Anything over six stone, he holds, is always in season."
    - The bittern points its bill upward and fills its chest. Its last boom shattered a punt at eighty yards. You are nearer.
    - "Under the surface a pike keeps pace with you, quite [light: transparent]. Inside it are an oar and two boots."
    - A marsh ox has wallowed in shards until he is armoured. He tries the result on a willow, then looks for you.
    - "Cheeks glowing, the [word: glassblower] is making decoys of people. He needs a look at your insides to get the colour right."
    - "The reed cutter’s [edge: scythe] takes a nine-foot swathe, straight towards you. He has never gone round anything in his life."
    - Dancing for a mate, a crane flings up sticks and slices them as they fall. You would be more impressive.
    - Your reflection climbs out, four times magnified, and starts breaking off the parts of itself it dislikes. Yours are next.
    - "A glass [word: retriever], big as a pony, is fetching shot birds in a mouthful of shards. He decides that you are one."
    - A horse grazes nearer. It is only a painted pane, and you can plainly see the hunter behind it, and his cleaver.
    - "[word: Her ladyship] is shooting from a mirrored punt, and needs one more for a round hundred. She allows ten yards’ start."
    - A sea eagle drops her catch on the spikes, to save carving. Her shadow settles over you, with a foot to spare.
    - "Molten at the core, a newt as long as a punt crawls towards you, [warmth: cooling]. Each crack adds another blade."
    - The eel catcher jabs his five-pronged spear at every ripple, and has not missed since boyhood. You are making ripples.
    hazard:
    - Wind is crossing the reed bed, and you can hear it mincing. Fowlers allow a count of twenty to find open water.
    - "A bulrush blows past and falls in two tidy halves. Somewhere ahead stands a pane so clean that you [light: cannot see it]."
    - "The surface cracks under your heel, no thicker than a wineglass. [warmth: Falling through] is harmless. It is climbing out that cuts."
    - Clouds are chiming to the west. Rain here falls in three-inch needles, and the coots have already gone under the bank.
    - "Spun-glass [edge: nets] are set across the flight line, at the height of your throat. They show only with the sun behind you."
    - A teardrop of glass as big as a cow blocks the track. Touch its hair-thin tail, which winds everywhere, and it explodes.
    - "Smoke rises from a dozen bright dots on the path. The [warmth: dew] is focusing the sun, and the dots are moving."
    - This mud glitters because it is two parts powdered glass. It grinds through a boot in thirty paces. The crossing takes fifty.
    - Seed heads are ticking in the heat. A ripe bulrush throws its splinters five yards, and these are six yards apart.
    - The plank over the dyke is laid edge upward, to discourage callers. Its owner must have had some other way across.
    - "Two paths shine ahead. One is only a reflection, lying on a bed of spikes. Its [word: signpost] should read backwards."
    - "A [edge: wire] glints at your shin and runs to a swivel gun, loaded with broken decanters. There are usually three wires."
    - The tide comes in as sheets, sliding over one another at ankle height. It has just felled a row of stakes.
    - "A pretty [warmth: mist] of powdered glass drifts over, and one breath sets you coughing. It lies thinnest close to the water."
    - "A bristling [edge: trap] has been built across the whole channel, with every spine pointing inward. The first ten feet are very easy."
    - A glass willow overhangs the path, ringing in the wind. Every leaf is a blade, and hangs by a thread.
    spirit:
    - "A goose has circled for years, calling her mate. She asks if you have seen him. Your coat is stuffed with [warmth: down]. [pay charm for hint]"
    - "The water [light: shows you] exactly as others see you, and asks whether you would like to make any corrections. [pay hp for scout]"
    - "A dead fowler offers you his gun and points out a sitting bird. Shoot, or [word: explain] what makes you better. [pay charm for scout]"
    - A tame duck, who lured ten thousand wild ones to the nets, explains that she was fed. What have you been paid? [pay charm for hint]
    - "Clear to the bone, a ghost invites you to [light: find any fault] in her. Afterwards it will be her turn. [pay hp for hint]"
    - "A cracked [warmth: teal] knows that she will shatter if she flies. The others are leaving. She asks what you would do. [pay candle for calm]"
    - Seven plovers pass over, and the last calls down the month of your death. It asks if you want the year. [pay hp for hint]
    - Your chest turns to crystal. A lady with a pointer indicates a small dark thing inside, and asks you to name it. [pay hp for calm]
    - Sent ahead to test the surface, a boy now looks up through it. He asks who you would have sent. [pay candle for scout]
    - An old gamekeeper recites everything you ever killed, down to the last trodden snail. Which of them did you mean? [pay candle for calm]
    - "With a diamond in her fingers, a glazier offers to [edge: cut out] your softest part. It only slows you. Why keep it? [pay hp for calm]"
    - "A [light: marsh light] asks you to follow it. It explains truthfully where that leads, and asks what you have to lose. [pay candle for scout]"
    - Each shard at your feet holds a person you have hurt, very small and sharp. One asks you to pick it up. [pay hp for calm]
    - The bride who waited on the bank has calculated that he never loved her. She asks you to check the working. [pay candle for hint]
    - "A curlew cries in the voice you used for your [word: cruellest remark]. It asks to hear the rest again, for accuracy. [pay charm for calm]"
    - "Two drowned brothers had one pair of stilts between them. They ask you to [word: judge] which should have let go. [pay charm for scout]"
    cache:
    - Three plover’s eggs lie in a scrape, with real shells. Fowlers take two and leave one, so that she lays again.
    - A fowler’s kit holds tweezers, a lens and brandy. You draw out seventeen splinters, of which you had noticed four.
    - Bog moss grows in one square yard, fenced and numbered. It is wet, soft and stops a cut in six seconds.
    - Roast widgeon hangs at the focus of a lens, done to the minute. Its owner has gone to be stitched.
    - "Willow-bark tea stands in a flask with the doses scratched on it: Nick, Cut, Send for the Priest. You take the first."
    - Rainwater has collected in a lily, cold and perfectly pure. Use a straw, and keep your lip off the rim.
    - An eider has lined her nest with the only true down for miles. You bury your hands until they stop shaking.
    - Eelskin bandages are drying on a line, ready cut to the commonest wounds. Yours turn out to be entirely typical.
    stranger:
    - "A leech gatherer, bled white, asks to borrow your legs for ten minutes. She pays with [word: a whistle that turns birds aside]."
    - "Ruby glass takes gold or blood, and the beadmaker has no gold. Two ounces buys [warmth: a bead as warm as a pulse]."
    - "The falconer’s merlin must be fed from a living thumb. He offers [word: her left bell], whose note makes attackers blink."
    - "Lie in this freezing creek and look dead, says a gunner, to draw the crows. He pays with [light: his best flint]."
    - "An optician wants to try a new edge on someone who can describe it. Your reward is [light: a monocle that reveals tripwires]."
    - "A widow’s punt is aground on razors. Wade in and push, and have [warmth: her husband’s jersey], which he forgot that day."
    - "A moulting swan needs one razor quill pulled, barehanded. You may keep [edge: the quill], which always points to safety."
    - "An eel wife tells fortunes from a fresh cut, and needs the practice. She offers [edge: the knife, when she has wiped it]."
    bearings:
    - written on a pane with a diamond
    - flashed from a distant mirror
    - flown by three skeins of geese
    - etched round a dead teal’s leg ring
    - burnt into a stake by the sun
    - cut, very neatly, into your boot
    - whistled on a fowler’s call
    - suspended in a clear glass egg
    thresholds:
    - A mirage of somewhere far off stood here one minute too long, and set. It is correct in every particular.
    - The fowlers built a whole place as a decoy, to bring down travellers. It was so exact that it became real.
    - A blower once put somewhere he disliked into a bottle, at full size. The neck has been knocked off, leaving an edge.
    - Places migrate, fowlers say, on clear nights in autumn. This one was winged going over, and lies where it fell.
    - A piece has been scored out of another country, tapped once and lifted clean away. Step high over the cut edge.
    table:
      prowler:
      - A glass sandpiper runs at you, bill level, very fast.
      - "Something thin and bright unfolds from the [light: sedge] to feed."
      brute:
      - "A [word: fowler] rises from cover and judges you in range."
      - Great wings open, and every feather has been sharpened.
      hazard:
      - "Razor [edge: sedge] closes the path, leaving gaps of eight inches."
      - The footing splits into long, clean, upward-pointing blades.
      spirit:
      - A face in the glass asks something accurate and unkind. [pay hp for hint]
      - "A [warmth: shot bird]’s ghost asks you what it died for. [pay charm for calm]"
      cache:
      - Lint and gin have been left here, for the inevitable.
      stranger:
      - "A marshwife sells [edge: glass lancets], at one measured cut apiece."
