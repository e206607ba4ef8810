troubles:
  the-drowned-return:
    signs:
    - Wet footprints pass <spot>, evenly spaced, all heading one way.
    - A sea boot has been left <nook>, with a live crab in residence.
    - Dripping steadily, a drowned sailor stands <spot> and lets you go first.
    - Coiled <nook> is a length of bladderwrack, combed out of someone’s hair.
    - The puddle <spot> is salt, and rises and falls with the tide.
    - Pennies lie <nook> in pairs, green from years on the eyes.
    - An anchor has been dragged all this way, and set down <spot>.
    - Barnacles have settled <spot>, where someone stood waiting for a very long time.
    - A bottled letter lies <nook>, saying Home Soon, Keep Supper Warm.
    - One herring flaps <nook>, turned out of a drowned man’s pocket.
    - Jerseys are laid out <spot>, each knitted in its village’s pattern. None will dry.
    - A shell lies <nook>. Hold it to your ear, and hear slow marching.
    - Gulls stand about <spot>, having followed the drowned all the way.
    - Two drowned women sit <spot>, wringing out each other’s shawls.
    - Waiting <nook> is a doll, bought abroad for a child now sixty.
    - Someone has tried to light a pipe <spot>, with fifty wet matches.
    spread:
    - The drowned walked through here before the trouble reached <want>, and things from the seabed fell out of their clothes.
    - A trail of brine runs between here and <foe>. Whatever the sea kept all those years, some was put down inside.
    - Some of the drowned took a wrong turning in the confusion over <foe>, and dripped their way through this place, losing things.
    - This place has smelled of low tide ever since <want> came by, and beachcombers have begun to take an interest.
    - The drowned rested here in rows, the night before <foe> was first seen, and sunken ships carry good cargo.
    - Salt is creeping over this place from the direction of <want>. Whatever is worth saving had better be fetched out soon.
    wandering:
    - A drowned cabin boy asks, in bubbles, whether this is the way home.
    - Four dripping oarsmen carry their boat past, resting every hundred steps.
    - A living woman with a dry towel looks into each drowned face in turn.
    - The ship’s cat, drowned and unbothered, stalks a crab that came with it.
    plots:
    - titles: [First into the Boat, No Order to Abandon Ship, The Crew Reports for Duty]
      avoid: [glacier, hulk, lighthouse, marsh, mountain-pass, observatory, sea-caves, skerries]
      opening: Captain Sayle left his sinking ship without dismissing the crew. After twenty years at the pumps, they have walked here for orders, and the sea is following.
      clock:
      - A ship’s bell strikes, and everything tastes of salt.
      - Brine wells up ankle deep, with small fish in it.
      - The sea arrives to collect its ship’s company, and stays.
      want:
        who: Bosun Marrable
        text: Bosun Marrable drips <spot>, cap in hand. Make <foe> say Abandon Ship, which frees the crew, and she will reveal where the cargo lies.
      foe:
        who: Captain Sayle
        text: Captain Sayle crouches <spot> with a harpoon, skewering anything damp. He swears he never went to sea. Panic or shame would undo him.
      levers:
      - text: The ship’s alarm rattle lies <nook>. Whirl it and throw water over <foe>, and he will scream the order he has dreamed for years.
        rumour: The drowned left something at <where> that makes old sailors jump out of bed.
      - text: Stowed <nook> is a birthday watch, engraved by the crew and never presented. They kept it wound. Shown it, <foe> would release them.
        rumour: Something small and wet is ticking at <where>, with a ribbon round it.
      secrets:
      - text: A widow sits <spot>, holding her drowned husband’s hand. He will go for good when <foe> speaks. She begs you for one more day.
        rumour: A woman took her best dress and two cups to <where> this morning.
      - text: A drowned carpenter builds a coffin <spot>. Only duty restrains the crew. They have voted to drown <foe> as soon as he releases them.
        rumour: The drowned held a meeting at <where>, and every hand went up.
      wandering: A drowned steward carries a very cold cup of cocoa to <foe>.
      beyond: Wreckage from the ship deserted by <foe> has been carried here, piece by piece. One piece could get the order out of him.
    - titles: [Wait for Me, Jory Comes Home, The Promise on the Quay]
      avoid: [caravanserai, desert, lighthouse]
      opening: Ysolt promised to wait for Jory, who drowned. After twelve years she married. Now she has fled here, and he has come to fetch her below.
      clock:
      - Slow voices start a courting song, full of water.
      - Ysolt’s coughing carries everywhere. She is bringing up seawater.
      - The song ends. Two sets of wet footprints lead away.
      want:
        who: Ysolt
        text: Ysolt sits <spot>, her ring finger dripping. She has three children now. Get <foe> to release her, unhurt, and her fishing boat is yours.
      foe:
        who: Jory
        text: Jory waits <spot> with a bouquet of kelp. His touch fills lungs. He thinks he left last week, and would need proof otherwise.
      levers:
      - text: Jory’s little brother stands <spot>, bald now, and afraid to go nearer. Bring him to <foe>, who will know him by the ears.
        rumour: A stout man at <where> keeps rehearsing how to say hello.
      - text: Ysolt has left twelve almanacs <nook>, with every day crossed off. Make <foe> turn the pages, and he will give back her promise.
        rumour: She carried a heavy parcel to <where>, saying that it was all her twenties.
      secrets:
      - text: Ysolt’s eldest hides <spot>, with webbed fingers. <foe> does not know he has a daughter. If he leaves alone, the girl means to follow.
        rumour: A girl at <where> practises holding her breath, and is up to an hour.
      - text: Jory’s drowned best man waits <spot>. The shipmates pledged their souls to a sea-witch for this walk, and lose them if <foe> returns alone.
        rumour: The best man is pacing about at <where>, and looks sick with worry.
      wandering: A drowned fiddler, hired by <foe>, asks you to hum something more recent.
      beyond: Those who mourned <foe> used to meet here each year. Inside is proof of how long he has really been gone.
    - titles: [Shore Leave, The Undertow Comes Ashore, One Look at the Apples]
      avoid: [ashlands, caravanserai, desert, glacier, hulk, lighthouse, mountain-pass, observatory, skerries]
      opening: Sixty of the drowned have slipped away from the sea to smell apples once more. They have got as far as here, and the Undertow has come hunting.
      clock:
      - Everything loose slides a few inches towards the sea.
      - The pull strengthens, and walking inland is like climbing.
      - The drowned are dragged back, with everyone who has touched them.
      want:
        who: Grandmother Teague
        text: Grandmother Teague counts her drowned companions <spot>. Send <foe> home or astray, and she promises that no water will ever close over you.
      foe:
        who: the Undertow
        text: The Undertow prowls <spot>, a long grey woman who drags people off by the ankles. She counts badly, and must obey the ebb.
      levers:
      - text: Sixty sodden caps are bundled <nook>. Put them on anything at all, and <foe> will haul that home instead, quite satisfied.
        rumour: The drowned all took their hats off at <where>, and forgot them.
      - text: A harbourmaster left his tide table <nook>, with a pencil. Move the ebb to now and show <foe>, and she must go out.
        rumour: A little book at <where> is the only thing the sea has ever obeyed.
      secrets:
      - text: A living pilot shivers <spot>. The sea must have its number, he says. If <foe> loses these sixty, it will sink tomorrow’s ferry.
        rumour: A man ran from the harbour to <where>, shouting about arithmetic.
      - text: Ashamed, <want> has put a dead apple branch <nook>. Her people’s dripping salts the earth, and the orchards ahead feed three villages.
        rumour: The old drowned woman carried something to <where>, and would not show the others.
      wandering: A farmer slides past on his back, towed by one ankle towards <foe>.
      beyond: The runaways hid here while <foe> went by, and left in a hurry. Something lying forgotten inside would be enough to send her home.
