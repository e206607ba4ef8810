tables:
  normal:
  - A way worn smooth by people carrying heavy things.
  - Single file, with one awkward place for passing.
  - Chalk arrows point both ways, each marked THIS WAY.
  - An easy walk beside a sagging rope handrail.
  - Three sharp bends, with an echo at the second.
  - Old planks, laid end to end, announce every step.
  - The route dips in the middle, where cold collects.
  - Dabs of white paint mark every tenth pace.
  - Broad going, scored by something that was dragged.
  - A zigzag that takes twice as long as expected.
  - Halfway along stands a stool, for the weary.
  - Spilled barley marks the way, and mice work it.
  - Straight enough to see who is coming.
  - Travellers have tied rags along it for luck.
  - A narrow stretch that smells of someone’s onions.
  blocked:
  - text: A chained mastiff holds the way. Throw it the ball (<at>), or get past and be bitten.
    key: A much-chewed leather ball has TYRANT stitched on it.
  - text: An iron gate is padlocked across the way. Use the key (<at>), or break it and be heard everywhere.
    key: A plaster saint wears a padlock key in place of a halo.
  - text: Wasps have nested at the narrowest point. Light the smoker (<at>), or run through and swell up.
    key: Someone has been using a beekeeper’s smoker to cure one kipper.
  - text: A gap yawns, just too wide to jump. Lay the plank (<at>), or leap without your packs.
    key: Two kegs and a long, sound plank make a seesaw.
  - text: Thorny wire is tangled head high. Snip it with the shears (<at>), or crawl through and shred your clothes.
    key: Heavy shears pin down a note reading BRING THESE BACK.
  - text: An overturned cart plugs the way. Raise it with the jack (<at>), or heave and wrench your back.
    key: A carter’s screw jack is being used to crack walnuts.
  - text: A toll turnstile bars the way. Feed it the token (<at>), or climb its spikes and bleed.
    key: One brass toll token decorates a rag doll, as a medal.
  - text: Spilled tar lies deep and sticky. Spread the sawdust (<at>), or wade through and lose your boots.
    key: A tailor’s dummy leaks sawdust, and holds a good sackful.
  - text: A stone sentry shoves everyone back. Give the password (<at>), or wrestle past and crack a rib.
    key: Embroidered on a dropped handkerchief is PASSWORD, then MARMALADE.
  - text: Webs as thick as rigging close the way. Wear the grease (<at>), or tear through and leave a weapon stuck.
    key: A crock of goose grease is labelled FOR CHESTS AND SPIDERS.
  - text: A sulking ram fills the way. Tempt it aside with the salt lick (<at>), or be butted black and blue.
    key: A pink salt lick dangles on a string, shaped by tongues.
  - text: Choking fumes hang along this stretch. Wear the mask (<at>), or dash through and cough for hours.
    key: A beaked mask, stuffed with fresh mint, grins from a pole.
  - text: A raised footbridge has lost its handle. Fit the crank (<at>), or climb over and drop something precious.
    key: The crank on a broken barrel organ is stamped BRIDGE PROPERTY.
  - text: A ghost denies passage to all strangers. Show it the invitation (<at>), or walk through it and age a year.
    key: A black-edged invitation, admitting Bearer and Friends, marks a dropped novel.
  - text: Mantraps lie thick under sacking. Follow the trapper’s chart (<at>), or prod ahead and ruin a weapon.
    key: Inside a trapper’s lost hat is a chart covered in crosses.
  hidden:
  - text: A low way behind a stack of empty crates, which swings as one.
    clue: Some stacked crates are all nailed together, and have a hinge.
  - text: A gap masked by canvas, painted to match its surroundings.
    clue: One patch of the view ripples, and has been signed.
  - text: A smugglers’ tunnel, entered through a barrel with no bottom.
    clue: Muddy handprints ring the rim of one large barrel.
  - text: A way that exists only for people walking backwards.
    clue: A line of footprints leaves heel first, and does not return.
  - text: A fox’s run, wide enough for anyone willing to crawl.
    clue: Red hairs and hen feathers lead into an unpromising corner.
  - text: A passage behind a notice board, which tilts up from below.
    clue: A large notice says NOTHING BEHIND THIS NOTICE.
  - text: A thread-marked route that can be followed only by touch.
    clue: Black thread, tied to a peg, runs off taut at knee height.
  - text: A dry culvert, its mouth stuffed with old sacks.
    clue: A heap of sacks hums whenever the air moves.
  - text: A rope ladder and a high catwalk, let down by a cord.
    clue: A tasselled cord hangs within reach, for no visible reason.
  - text: A pilgrims’ crawlway, which opens when someone kneels at the little shrine.
    clue: Before a tiny shrine, two knee-shaped hollows click underfoot.
  - text: A way that shows only in a mirror, but takes your weight.
    clue: A hanging shaving mirror reflects one more exit than you can see.
  - text: A children’s short cut, tight for adults, behind a loose board.
    clue: Crayoned on a board are the words NO GROWN-UPS.
  - text: A deserters’ trench, roofed with hurdles and covered in rubbish.
    clue: One strip of litter bounces when it is stepped on.
  - text: A narrow way through the back of an abandoned wardrobe.
    clue: An abandoned wardrobe has a doormat, and the doormat is worn.
  - text: A route that opens to anyone whistling the right five notes.
    clue: Five notes of music are scratched above an arrow pointing at nothing.
  entrance:
  - A forgotten gate, which opens to anyone who knocks and then waits a turn.
  - A smugglers’ way, unbarred from within when a light is waved three times.
  - A crack that gapes wide enough to enter at the clock’s second step.
  - The tradesmen’s way in, open to anyone carrying a real delivery.
  - A rope let down at midnight by someone expecting a different party.
  - An old drain, passable once you have spent a turn digging out the silt.
  - A goat’s route, which the goat will show you at feeding time.
  - A gap torn by whatever happens at the clock’s last step.
  - A mourners’ gate that unlatches for anyone in tears, onions permitted.
  - A line of footholds that can be seen only in the first hour of daylight.
  - A boarded-up way, broken open by someone fleeing at the clock’s first step.
  - A pedlar’s private short cut, revealed to whoever buys the whole tray.
  blank-title:
  - The Place Not Named
  - Where the Map Stops
  - What We Found There
  - Ink Not Yet Dry
  - Parts as Yet Unknown
  - Nobody Has Been Back
  - Beyond the Last Signpost
  - Ask Those Who Return
