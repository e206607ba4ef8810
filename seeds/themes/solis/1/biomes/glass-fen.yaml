biomes:
  glass-fen:
    blurb: Reed, water and bird are all glass, under a light that hides nothing. Each edge is sharper than it looks.
    places:
    - name: Lancet Reach
      text: The reeds stand seven feet high and one hair thick at the edge. Fowlers go through sideways, at slack wind, breathing out. You can tell a good one by his having both ears.
    - name: The Decoy Pipe
      text: A hooped channel curves off the mere, narrowing from twenty feet to two. Duck swim up it out of curiosity, and are never forced. The last yard is polished very bright.
    - name: Candid Mere
      text: Six hundred acres lie without a ripple, and show you yourself from below in perfect detail. Fowlers smear their boots with soot before crossing. They say it is to spare their feelings.
    - name: The Plucking Hythe
      text: Down lies over the landing stage like frost, and it is all splinters. Pluckers start at six years old and are paid by the ounce. The gloves on the rail are very small.
    - name: Fulgurite Carr
      text: Lightning planted this thicket, one stroke to a tree. The trunks are hollow, the twigs fork at thirty degrees, and each holds a bead of white glare where a bud would be.
    - name: The Shrike's Larder
      text: On a clear thorn hedge, beetles, frogs and mice are arranged in order of size. The spacing is faultless. At the far end, one long thorn has been kept free.
    - name: Cullet Bank
      text: Every bottle broken in anger washes up here, sorted by the current into green, brown and blue. None of it ever wears smooth. Walk flat-footed, the fowlers say, and never kneel.
    - name: The Burning Lens
      text: A blister of clear glass, wide as a barn, stands over the marsh on three stalks. Its focus has ruled a black line across the sedge, straight through what was a cottage.
    - name: Widgeon Fall
      text: A whole flight was caught rising when the water turned, and hangs there on stems of spray. There are two hundred and six. Everything below the wishbone has been harvested.
    - name: The Stilt Village
      text: Five transparent houses stand above the flats, with every bed and cupboard on view. No secret was ever kept here, nor any allowance made. The doors all face away from each other.
    - name: Ninefinger Drove
      text: The causeway runs dead straight for a mile, bevelled on both sides. It is named after its surveyor, as he was when he began. The far end is known as Twofinger.
    - name: The Punt Gun
      text: Ten feet of barrel lie along a boat as thin as a leaf. It was fired once, at dawn, into four thousand sleeping teal. The pieces are coming down even now, prettily.
    - name: Prism Wash
      text: The shallows split the light into bands a yard wide. Fowlers wade in the violet, where the birds see worst, and send their apprentices through the red, where blood will not upset them.
    - name: The Clear Deeps
      text: You can see down ninety feet, to the last button on everyone who ever went through. They are useful as depth marks. The woman in the green hat is five fathoms.
    - name: Whetstone Eyot
      text: This is the only blunt thing for miles, a hump of plain grey rock. Families have killed for an hour's sitting on it. The hollows they wore are smooth as spoons.
    - name: The Crazed Levels
      text: Fine cracks run to the horizon, and each catches the sun. The rhyme is simple. White will bear you, blue will dare you, black will pare you. Most of it is blue.
    - name: Eelglass Sluice
      text: Elvers pour over the sill, visible only by their eyes and hearts. The gate above them is a single pane, ground to a chisel edge. Its keeper sold eel by the inch.
    - name: The Sundew Lawn
      text: Crimson stalks hold up drops the size of plums, each with the whole marsh upside down in it. It is the loveliest spot in the district. Nothing that has landed here has left.
    - name: The Blower's Hide
      text: Decoys line a reed shelter, blown so thin that they seem to breathe. Each is a little handsomer than any real drake. The ducks, it is said, die perfectly happy.
    - name: Lark Mirrors
      text: Spinning vanes flash on stakes across the flat. A lark will drop three hundred feet to see what is glittering, and fowlers think this very stupid. You have walked over to look.
    - name: The Moulting Ground
      text: Swans come here in July to drop their primaries, which fall point first and stay upright. Surgeons pay a guinea apiece. Between the quills there is exactly room for a foot.
    - name: Keeper's Gibbet
      text: Vermin hang along a wire, chiming, each with a neat label. Stoat, for eggs. Harrier, for chicks. Curlew, for the noise. The last label says Visitor, and gives no reason.
    prowler:
    - A snipe is probing the shallows, four inches deep at every stroke. It has noticed that your foot is softer.
    - The shrike is one thorn short of a full hedge. It measures you by eye and decides to take you in instalments.
    - A minnow is visibly going down inside a grebe. Just as visibly, the bird's heart quickens at the sight of your wrist.
    - A dragonfly with four razors for wings is halving midges. Fowlers say it never turns left. This one does.
    - Trotting in and out of the reeds, the decoyman's red dog is luring teal. It hamstrings whatever declines to follow.
    - One leech, clear as a pipette, is looping towards you. It is marked up the side in ounces, as far as twelve.
    - An egg thief of about ten is blowing a clutch through a glass straw. She reloads the straw with a splinter.
    - The lapwing trails a wing to draw you from her nest. Its edge is what she wants you to bend over.
    - Only its shadow shows where the adder is basking. The shadow has just drawn itself into a tight letter S.
    - A kingfisher is killing sticklebacks on a stone, one rap each. It leaves the perch at sixty feet a second.
    - Skaters score the surface with diamond feet. One is cutting a neat circle, and you are standing at the centre.
    - Terns go for the highest point, so fowlers carry a stick or a taller friend. One is hovering now. You have neither.
    - A mink has killed thirty moorhens and eaten part of one. It is laying them in a row when you interrupt.
    - Sideways through the sedge comes a water rail, thin as a windowpane. It is slitting frogs, and screams before each.
    - Last year's wounded mallard has healed around the shot. He is stropping his bill, and remembers anything on two legs.
    - A spark of glare hops from reed to reed, setting wrens alight. It lands on your sleeve and draws to a point.
    brute:
    - The heron is twelve feet tall and has been mistaken for a gleam. It is allowing for refraction before it strikes.
    - A cob swan is clearing his water of cygnets, his own included. Each wingbeat mows a yard of reed.
    - On bladed stilts, a fowler is walking up his line of snares. Anything over six stone, he holds, is always in season.
    - The bittern points its bill upward and fills its chest. Its last boom shattered a punt at eighty yards. You are nearer.
    - Under the surface a pike keeps pace with you, quite transparent. The spaniel inside it is wearing a good collar.
    - A boar has been wallowing in shards until he is armoured with them. He is trying the result on a willow.
    - Cheeks glowing, the glassblower is making decoys of people. He needs a look at your insides to get the colour right.
    - The reed cutter takes a nine-foot swathe, an inch above the water. He has never gone round anything in his life.
    - Dancing for a mate, a crane flings up sticks and slices them as they fall. It would like something more impressive.
    - Your reflection climbs out, four times magnified, and starts breaking off the parts of itself it dislikes. Then it compares.
    - A retriever the size of a pony is bringing in the fallen. His mouth is all shards. He can make you fall.
    - The stalking horse grazes nearer, a painted pane on legs. You can plainly see the man behind it, and his cleaver.
    - Her ladyship is shooting from a mirrored punt, and needs one more for a round hundred. She allows ten yards' start.
    - A sea eagle is dropping sheep on the spikes, to save carving. Her shadow settles over you, with a foot to spare.
    - Molten at the core, a bull wades out to cool, cracking as he comes. Each crack gives him another horn.
    - The eel catcher jabs his five-tined glaive at every ripple, and has not missed since boyhood. You are making ripples.
    hazard:
    - Wind is crossing the reed bed, and you can hear it mincing. Fowlers allow a count of twenty to find open water.
    - One pochard lies ahead in two tidy halves. Somewhere above it stands a pane so clean that it has no other sign.
    - The surface stars under your heel, no thicker than a wineglass. Going through is harmless. The cutting is done coming out.
    - Clouds are chiming to the west. Rain here falls in three-inch needles, and the coots have already gone under the bank.
    - Spun-glass nets are set across the flight line, at the height of your throat. They show only with the sun behind you.
    - A teardrop of glass as big as a cow blocks the track. Touch its hair-thin tail, which winds everywhere, and it explodes.
    - Smoke rises from a dozen bright dots on the path. The dew is focusing the sun, and the dots are moving.
    - This mud glitters because it is two parts powdered glass. It grinds through a boot in thirty paces. The crossing takes fifty.
    - Seed heads are ticking in the heat. A ripe bulrush throws its splinters five yards, and these are six yards apart.
    - The plank over the dyke is laid edge upward, to discourage callers. Its owner must have had some other way across.
    - Two paths shine ahead, and one is a reflection on a bed of spikes. Fowlers look for the sedge that twists backwards.
    - A wire glints at your shin and runs to a swivel gun, loaded with broken decanters. There are usually three wires.
    - The tide comes in as sheets, sliding over one another at ankle height. It has just felled a row of stakes.
    - Pretty mist drifts over, full of rainbows. A hare runs out of it, coughing pink. It lies thinnest along the water.
    - A bristling trap has been built across the whole channel, with every spine pointing inward. The first ten feet are very easy.
    - When the willow rings, says the rhyme, look to your things. It is ringing now, and each leaf hangs by a thread.
    spirit:
    - A goose has circled for sixty years, calling for her mate. She asks if you have seen him. Your collar is down-lined.
    - The water shows you exactly as others see you, and asks whether you would like to make any corrections.
    - A dead fowler offers you his gun and points out a sitting bird. Shoot, or explain what makes you better.
    - The tame duck who led ten thousand up the pipe wants it understood that she was fed. What were you paid?
    - Clear to the bone, a girl invites you to find any fault in her. Afterwards it will be her turn.
    - A winged teal asks you to finish the job. It tells you which bone, and how far to twist.
    - Seven whistlers pass over, and the last calls down the month of your death. It asks if you want the year.
    - Your chest turns to crystal. A lady with a pointer indicates a small dark thing inside, and asks you to name it.
    - Sent ahead to test the surface, a boy now looks up through it. He asks who you would have sent.
    - An old gamekeeper recites your bag, down to the last trodden snail. He asks which of them you meant.
    - With a diamond in her fingers, a glazier offers to cut out your softest part. It only slows you. Why keep it?
    - A lantern man asks you to follow him. He explains truthfully where it leads, and why you might as well.
    - Each shard at your feet holds a person you have hurt, very small and sharp. One asks you to pick it up.
    - The bride who waited on the bank has calculated that he never loved her. She asks you to check the working.
    - A curlew cries in the voice you used for your cruellest remark. It asks to hear the rest again, for accuracy.
    - Two drowned brothers had one pair of stilts. They ask you to rule on which should have let go.
    cache:
    - Three plover's eggs lie in a scrape, with real shells. Fowlers take two and leave one, so that she lays again.
    - A fowler's kit holds tweezers, a lens and brandy. You draw out seventeen splinters, of which you had noticed four.
    - Bog moss grows in one square yard, fenced and numbered. It is wet, soft and stops a cut in six seconds.
    - Roast widgeon hangs at the focus of a lens, done to the minute. Its owner has been delayed, in several places.
    - Poppy tea stands in a flask with the doses scratched on it. Cut, Deep Cut, Widow. You take the first.
    - Rainwater has collected in a lily, cold and perfectly pure. Use a straw, and keep your lip off the rim.
    - An eider has lined her nest with the only true down for miles. You bury your hands until they stop shaking.
    - Eelskin bandages are drying on a line, ready cut to the commonest wounds. Yours turn out to be entirely typical.
    stranger:
    - A leech gatherer, bled white, asks to borrow your legs for ten minutes. She pays with a whistle that turns birds aside.
    - Ruby glass takes gold or blood, and the beadmaker has no gold. Two ounces buys a bead that blunts one edge.
    - The falconer's merlin must be fed from a living thumb. He offers her left bell, which rings a second before bad luck.
    - Lie in this freezing creek and look dead, says a gunner, to draw the crows. Your fee is a heron's foot.
    - An optician wants to try a new edge on someone who can describe it. Your reward is a monocle that reveals tripwires.
    - Her punt is aground on razors, and the widow will not spoil her hands. Push, and have her late husband's caul.
    - A moulting swan maiden needs one quill pulled, barehanded. It will open your palm, and afterwards it always points to safety.
    - An eel wife reads fortunes from a fresh cut, half an inch deep. Good or bad, you get a knotted eelskin garter.
    bearings:
    - written on a pane with a diamond
    - flashed from a distant mirror
    - flown by three skeins of geese
    - etched round a dead teal's leg ring
    - burnt into a stake by the sun
    - cut, very neatly, into your boot
    - whistled on a fowler's call
    - suspended in a clear glass egg
    thresholds:
    - A mirage of somewhere far off stood here one minute too long, and set. It is correct in every particular.
    - The fowlers built a whole place as a decoy, to bring down travellers. It was so exact that it became real.
    - A blower once put somewhere he disliked into a bottle, at full size. The neck has been knocked off, leaving an edge.
    - Places migrate, fowlers say, on clear nights in autumn. This one was winged going over, and lies where it fell.
    - A piece has been scored out of another country, tapped once and lifted clean away. Step high over the cut edge.
    table:
      prowler:
      - A glass wader runs at you, bill level, very fast.
      - Something thin and bright unfolds from the sedge to feed.
      brute:
      - A fowler rises from cover and judges you in range.
      - Great wings open, and every feather has been sharpened.
      hazard:
      - Razor sedge closes the path, leaving gaps of eight inches.
      - The footing splits into long, clean, upward-pointing blades.
      spirit:
      - A face in the glass asks something accurate and unkind.
      - Some shot bird's ghost wants to know what it was for.
      cache:
      - Lint and gin, left in a hide for the inevitable.
      stranger:
      - A marshwife sells lucky beads, at one measured cut apiece.
