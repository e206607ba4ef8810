biomes:
  root-stair:
    blurb: Up and up go the living steps, green and shoving, and every root points the way onward.
    places:
    - name: The Bean Row’s End
      text: Once a widow threw five beans out of a window. Here is the window, high overhead, with the stalks gone through it and the cottage hanging round them like a collar.
    - name: Third Son’s Landing
      text: Two fine saddles lie rotting where the elder brothers turned back. A pair of clogs has gone on ahead, by the prints, and the roots have all bent to point after them.
    - name: The Lifted Well
      text: It was dug downward like any other, but the tree had its own ideas. Now it stands on end in the open air, a chimney of wet stones, and you climb where buckets fell.
    - name: Woodcutter’s Regret
      text: An axe was left in the trunk over dinner, and by evening it was out of reach. His ladder is up there too, and his longer ladder, and his house. All are in leaf.
    - name: The Turnip Ceiling
      text: Overhead hangs the underside of a field, with turnips coming through in rows. Now and then one shudders, and squeaks, and is pulled up into daylight. Crumbs of warm earth patter down.
    - name: Sap Falls
      text: Here the water has learned from the tree, and falls upward. It goes by you green and sweet and roaring, carrying twigs, a mill paddle and the occasional astonished trout.
    - name: The Split Millstone
      text: A seed fell in the hole, and the stone said, “I am stronger.” The seed said nothing. You climb between the two halves, which are carried a little further apart every spring.
    - name: Grafters’ Turn
      text: Pear is bound to thorn here, and thorn to oak, and oak to the leg of a kitchen chair. Everything has taken. The chair has fruited, and little green stools hang over the path.
    - name: The Hundred Cradles
      text: They were hung on a low bough, where the mothers could reach. That was a long while ago. Up and up they go, rocking in the draught, full of rainwater and wrens.
    - name: Fiddlehead Spiral
      text: Each step is a fern, curled tight, and each unrolls as your foot comes down and hands you to the next. Behind you they roll up again. They have never learned to do down.
    - name: The Swallowed Chapel
      text: The bark has closed over all but the porch and one arm of the weathercock. Lay your ear to the wood, and you can hear the hymn going up with the sap.
    - name: Goat Parish
      text: People live on these ledges, with their hens tethered and their cabbages pegged on. Every doorstep is a neighbour’s chimney. They have twelve words for up, and their word for down is a curse.
    - name: The Pale Shoots
      text: No light has ever come here, yet everything is certain that it will. White stems crowd up from the dark, thin as candles and tall as masts, all leaning the same way.
    - name: King Acorn’s Cup
      text: A king once swore that nothing would stand higher than his throne. There sits the throne, tipped over in an acorn cup, and there goes the oak, on and on above it.
    - name: Bracket Fungus Balconies
      text: Shelf over shelf they jut from the trunk, brown on top and cream beneath. Travellers have scratched their names in the soft undersides, and the names have grown as tall as doors.
    - name: The Year Rings
      text: The way bores through the heartwood, and you walk across the years. Here is the fat wet one, here the hungry one, here the black one of the fire. The newest is damp.
    - name: The Yellow Plait
      text: Ivy has climbed a long rope of hair, and honeysuckle has climbed the ivy, and steps are tied to all three. Far above, now and then, a very old woman says ouch.
    - name: The Heaved Road
      text: This was the highway to town until the roots got their shoulders under it. Now it goes straight up, ruts and milestones and all, and the fingerpost has budded a new finger.
    - name: Mistletoe Inn
      text: It took hold in a fork without asking, as inns will, and lives off the tree. The beds are one above another and the ale is drawn from the wall. Both are slightly green.
    - name: Where the Boots Sprouted
      text: A pedlar sat down for a moment, and his staff took root, and then his laces. He had the sense to go on barefoot. The thicket smells of leather and is flowering nicely.
    - name: The Cloud Pasture
      text: You put your head up through wet white fleece, and there are tendrils here before you, groping about for something higher. Dew runs down every stem. A cowbell clanks a long way underneath.
    - name: Old Mother Taproot
      text: Thick as a town and hairy as a pig, she goes down for ever, drinking. Ribbons and spoons are tied to her whiskers. Each whisker lifts as you pass, and shows you onward.
    prowler:
    - "A squirrel is carrying [word: insults] from the bottom of the tree to the top. It stops to deliver one with its teeth."
    - "Little Jack [edge: Bindweed] is strangling a gatepost, round and round against the sun. Then he feels something warmer, and lets go."
    - Up from its bed climbs a mandrake, looking for someone to plant in the hole. It has brought its own dibber.
    - Knock, knock, goes the woodpecker, trying each branch for grubs. Knock, knock, on your shin, and she likes what she hears.
    - "The youngest of seven weasels is out to [word: make his fortune]. He has a thorn for a sword, and you’re the giant."
    - A mistle thrush is cracking snails on her anvil stone. She tries your kneecap, which looks to be the same sort.
    - "A man no taller than a leek is sawing through the step above. He [light: hates being watched], and turns the saw round."
    - There was a chestnut that would not be eaten, and here it comes, bouncing downstairs in all its spikes, singing about it.
    - "An earwig as long as your arm is [warmth: tucking in] her children. They cry for supper, and she turns around."
    - "Whittled for a childless couple and then [warmth: forgotten], a peg doll is sharpening her own legs. She runs at you on them."
    - A hen with iron spurs is kicking climbers off the stair, and keeping count. “One,” she says, “two, and you make three.”
    - "A nettle-wife is spinning her own [edge: stalks] into a shirt. “Try it on,” she hisses, and springs at your neck."
    - The cuckoo’s child has heaved out the eggs, the nest and both parents. Now it sets its back against your ankles.
    - "A [edge: bramble] is walking uphill, head over heels, rooting at each end. It takes your neck for good soft ground."
    - "Drunk on sap, a hornet is [word: boasting] to the greenfly that he could fell a grown traveller. They point you out."
    - Someone’s left-behind shears go snipping along the bough, pruning whatever sticks out. You have ears, a nose and ten fingers.
    brute:
    - "A badger is digging straight up the trunk, with an oak growing from his back. You are in his [light: tunnel]."
    - The giant’s wife is picking climbers off her beans and dropping them into salt water. “Here’s another,” she says.
    - "First came a small goat, and then a middling goat. Now comes [word: their brother], practising on boulders, and the way is narrow."
    - "Old Pollard the [edge: willow] grows more fists each time he’s beheaded. He is counting them, and wants something to try them on."
    - "Head first down the bark comes a bear, wearing a stolen beehive. She [light: can’t see] who to blame, but she can smell."
    - "A wild man wrestles saplings to make them grow up strong. He looks at your thin arms and [warmth: takes pity] on you."
    - "The [light: worm] that gnaws the bottom root has come up for a change of diet. It is wiping its mouth on moss."
    - They pulled and they pulled, and up came the turnip, furious. It has eaten the pullers, and now it sees you.
    - "Green from helm to heel, a knight is playing bowls with his own head. He [word: proposes a swap], and raises his axe."
    - A cottage on root legs is clambering about in search of a tenant. Its door bangs hungrily, and the oven is lit.
    - Two stag beetles fought for this bough, and the winner, big as a cart, is throwing everything else off it too.
    - "The [word: troll] lost her bridge when the tree carried it off. She is building another, out of whoever comes by."
    - Stone by stone, a snail the size of a haystack is rasping a tower flat. Its horns swing slowly round to you.
    - A stork is lining her nest with thatched roofs. Her chicks are as tall as you, and have never tried traveller.
    - "Swollen with [warmth: centuries of rain], a great knot tears itself from the trunk. It tries its new fists on the nearest climber."
    - The charcoal burner’s stack has got up and gone gathering for itself. Reaching through its smoke, it takes you for kindling.
    hazard:
    - The steps ahead are growing apart, a finger’s width with every breath. What is a stride now will soon be a leap.
    - Pods as long as boats hang ripe beside the path. One creaks, one twists, and one has put beans through a wall.
    - "Down comes the [warmth: resin], slow and golden, over the only handholds. Inside it are a fly, a fox and a tinker."
    - "One bough is green, one is grey, and one is [light: hollow], and the same moss covers all three. Woodlice trickle from somewhere."
    - "First a leaf falls, then a twig, then a [light: shadow], round and widening. It is apple time, a mile above you."
    - "Spear shoots are coming up through the steps, quick as stitches. The ground [light: dimples] a moment before each one."
    - A young birch has been bent double and pinned by a rockfall. The path goes over it, and the rocks are slipping.
    - "[edge: Briars] part for a prince once in a hundred years. They are closing now, behind him, and you are halfway through."
    - The gap between two trunks opens when the wind blows and shuts when it drops. Flattened baskets show how hard.
    - "Whoever stands on this black loam [edge: takes root]. Already your soles are tickling, and the shrubs ahead have faces."
    - Puffballs crowd the ledge, tight as drums. A jay lands on one, and falls past you a moment later, fast asleep.
    - "High up, a leaf as broad as a pond has been [warmth: filling all night]. Its tip is dipping towards your ladder."
    - Smooth and sweet-smelling, the green lip of a pitcher makes an easy path. Down inside, a hat goes round and round.
    - Bark is peeling from the plane tree in sheets, with the stairs attached. You can hear the pegs popping, nearer and nearer.
    - "Tons of old rooks’ nests teeter over the stair, and any sound could bring them down. The climb has set you [warmth: wheezing]."
    - With a groan, a root shoulders into the wall beside you. Mortar spurts, and the great stones start walking out.
    spirit:
    - "A girl became a tree to escape a suitor, and asks if he has gone. He has become the [edge: ivy]. [pay hp for scout]"
    - "Three times a voice below calls you down to [warmth: supper], and each time it sounds more like home. Won’t you look round? [pay candle for calm]"
    - An old man has climbed all his life, and died on this step. “Tell me,” he says, “is there a top?” [pay candle for hint]
    - "A bird who was once a boy sings of the wrong done him. He asks you to [word: sing it back], omitting nothing. [pay candle for hint]"
    - "A seedling under a paving stone asks whether [light: the light] is worth all this pushing. It will know if you exaggerate. [pay hp for scout]"
    - Here sits the eldest sister, who was rude to the toad. She asks if one bad morning should be the whole story. [pay charm for calm]
    - "“Who planted you,” asks the face in the bark, “and who watered you, and have they had any fruit for their trouble?” [pay charm for hint]"
    - "The woodcutter’s ghost must [word: beg pardon] of every stump. He has come to the one he loved, and asks you to begin. [pay candle for calm]"
    - "“Let go with both hands,” says the wind, “just for a moment. Everyone who ever got higher had to trust me once.” [pay hp for scout]"
    - "A mother is waiting at the foot of a beanstalk, holding a small coat. “Did you pass him? Was he [warmth: warm enough]?” [pay charm for hint]"
    - Light as a husk, a grandfather begs a ride. He grows heavier with every step, and asks if he’s a burden. [pay hp for scout]
    - The last leaf of last year is afraid to drop, and the bud is pushing. Will you stay and watch it go? [pay candle for calm]
    - "Two children, [warmth: covered with leaves] by the robins, wake as you pass. They ask whether Father said when he’d be back. [pay charm for calm]"
    - "Your own footprints have [edge: sprouted], and a green likeness of you stands in the last. “Which of us should go on?” [pay hp for scout]"
    - The gallows took root and has carried its thief up into the sunshine. He asks whether he’s allowed to be happy. [pay charm for calm]
    - "These reeds once told the world about a king’s ears. Now they’re hungry for a new [word: secret], and ask for yours. [pay hp for hint]"
    cache:
    - A spout has been knocked into the birch, with a horn cup under it. The sap is cold and tastes of morning.
    - Crack the first nut, and there’s a loaf. Crack the second, and there’s cheese. The third has a napkin in it.
    - In a dormouse’s old nest, round and dry and just your size, you sleep while the bough carries you upward.
    - Dock grows next to nettle, as it promised long ago. One broad leaf leans out and wraps itself round your hurt.
    - Whoever climbed here last spat out a cherry stone, for whoever came next. The tree is just now ripe.
    - Ants whom you once stepped over have not forgotten. They come in a long line, each with a crumb of honeycomb.
    - A nanny goat stands on nothing much, bleating to be milked. There is even a pail, hung on a twig.
    - BOIL, LITTLE POT is written on a pot in a knothole. It makes porridge, and the stopping word is underneath.
    stranger:
    - "“Carry my sticks,” says a granny, and the bundle is heavier than a horse. She offers [warmth: one stick that burns all winter]."
    - "“Prick your thumb for me,” says the white rose, “for I long to be red.” She offers [edge: a thorn that points home]."
    - "A pruner has dropped his hook into the deepest thorns. Reach in for it, and have [edge: his second-best knife]."
    - "Frost has nipped a wren to the bone. Give her your heat, and take [warmth: a feather that keeps out any wind]."
    - "Caught by the beard in a split log, a dwarf wants it wrenched open. He promises [light: an acorn with lightning inside]."
    - "High overhead, an old man’s basket hoist has jammed. Haul up his supper, and he’ll drop [word: a riddle that stops anyone]."
    - "A toad in a tiny crown requires a kiss, and warns that it blisters. She offers [word: a royal pardon, left blank]."
    - "Yellow and spindly, a tree-child begs a mouthful of your breath. In its fist is [light: a glow-worm, which is yours]."
    bearings:
    - pointed out by three roots together
    - grown in the veins of a leaf
    - sung by a wren, three times over
    - notched in the bark, and rising
    - counted in the peas of a pod
    - spelled out in a snail’s climb
    - curled inside a hazelnut
    - told by a crone coming down
    thresholds:
    - Once there was a place that stood over a seed. Up it went, foundations and all, and here it has stuck.
    - The roots went out into the world for water, and one came home with this in its fist, whole and dripping.
    - A giantess was carrying somewhere home in her apron when the string broke. It landed in this fork, right way up.
    - "“Let’s plant a door key,” said the fool, and a whole place came up. It’s ripe now, and the husk is splitting."
    - Round a gall as big as a hill runs a crack, and inside, where the grub should be, is another place entirely.
    table:
      prowler:
      - A thorn imp drops from above, point first.
      - "A hungry [edge: tendril] has been following your heel, and now strikes."
      brute:
      - "Down the steps stamps an [word: ogre], with no room for two."
      - An uprooted stump wants your spot, and shoves.
      hazard:
      - The tread buds, swells and tips you towards the drop.
      - "Something ripe and heavy comes crashing [light: through the leaves]."
      spirit:
      - "A knothole asks [word: three questions], and the third one hurts. [pay hp for hint]"
      - One who fell begs to be told how far you’ve come. [pay candle for scout]
      cache:
      - A bush pushes its ripest berries into your hand.
      stranger:
      - "A mossy beggar offers [light: foxfire] if you’ll carry him."
