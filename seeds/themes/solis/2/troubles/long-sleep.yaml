troubles:
  long-sleep:
    about: An enchanted sleep is spreading.
    signs:
    - A sentry sleeps upright <spot>, moored to his pike by cobwebs.
    - Coffee beans are hidden <nook>, counted, with a note of who had one.
    - Two card players snore <spot>. One has been about to win for weeks.
    - A diary left <nook> says Must Not, and then slides off the page.
    - Even the brazier <spot> has dozed off, its flames lying flat and cool.
    - Stowed <nook> is a collar lined with pins, for staying awake.
    - Someone has laid some sleepers in rows <spot>, and turned each one tenderly.
    - Potted poppies open <spot>. Anyone who sits among them loses a turn.
    - A cockerel lies <nook>, tucked in by someone who wanted no interruptions.
    - One sleeper’s dream has leaked <spot>, and small blue horses graze in it.
    - Smelling salts wait <nook>, enough to wake one person for one question.
    - A cat sleeps <spot> in mid-pounce, a few inches above a sleeping mouse.
    - Little flags <spot> mark how far the sleep had spread, day by day.
    - Hidden <nook> is an alarm bell, its clapper bandaged in flannel.
    - A beard begins <spot>. Its sleeping owner is some distance away.
    - "Pinned to a sleeper <spot> is a request: princes need not apply."
    spread:
    - The sleep washed through this place, spreading out from <foe>, and then ebbed. Those who woke ran off without what they had dropped.
    - The last people awake held out here, pinching one another, then marched off to face <foe>, leaving their valuables.
    - Last night sleepwalkers shuffled past <want>, put their valuables carefully away here, and went back.
    - Dreams have drained through this place from the sleepers near <foe>, and left a tidemark of unlikely things.
    - Looters came in here yawning, before <want> raised the alarm. They were carried out snoring, and without their takings.
    - Travellers dropped asleep here, although <foe> was nowhere near, and whoever dragged them clear did not go back for the luggage.
    wandering:
    - A woman wheels her sleeping husband along, asking where the sleep ends.
    - A yawn travels past with nobody attached, and tries each of you.
    - A drummer, six days awake, begs you to slap him and stay for conversation.
    - A sleepwalker presses a key on you, calling you by someone else’s name.
    plots:
    - titles: [One More Verse, The Lullaby, Not Till Morning]
      shape: place
      avoid: [abbey, caravanserai, desert, mint, mountain-pass]
      opening: A doctor said that a child here would die on waking. Her father, Joaquim, has sung one lullaby ever since, and sleep is spreading across three parishes, where nobody has eaten for a week. The sleepers’ dreams have got out, and guard him. The song has a last verse that wakes everyone.
      hook: The carter beside you yawns, and drives into a ditch. Cows lie in the fields, and birds in the road. A deaf woman is going among the sleepers with a wet sponge, keeping them alive. She hands you wax for your ears, and a slate. “My husband is singing. Stop him.”
      rule: Whoever hears the song sleeps, and their dream steps out, solid, and does as they wish until they are shaken awake.
      rulings:
      - A dream flies, and fights as its dreamer. If it is killed, the dreamer suffers [harm 2 resist].
      - With wax in, nobody can hear speech.
      tick: whenever two of the party are asleep at once
      solution:
      - The party stops its ears at <at door>, or lies down and sends its dreams instead.
      - Deaf or dreaming, they explore a sleeping place, and shake the nightmares’ owners at <at hub>.
      - They walk into the heart of the song, to give it an ending.
      showdown:
        begins: When anyone comes within twenty feet of Joaquim, his dream knight lowers its lance. The wax stops helping.
        each-round: Everyone awake must resist the song. Sleepers’ dreams step out, and may fight. The knight charges whoever is singing, or guarding Lua’s dream.
        won: Sing the last verse’s four lines, one a round, changing singers as they drop. Or get Lua’s dream past the knight to her father’s ear.
        lost: When all are asleep, Amparo drags them to <at door> and shakes them. A day has gone, and the oldest sleeper is dead.
      pieces:
        amparo:
          who: Amparo
          at: door
          look: A worn woman with a bucket, a sponge and a slate.
          text: She is <spot>, turning a sleeper over.
          wants: her family awake, whatever follows
          manner: Deaf, and so immune. Writes down how dreams work. Will watch over the party’s bodies, and shake them at a set time.
        nightmares:
          who: the nightmares
          at: hub
          look: A schoolmaster, a black horse, a wave and a set of teeth.
          text: They stand <spot>, over the people who are dreaming them.
          wants: nobody to wake, ever
          manner: Attack anyone awake, going for the ear wax. Each vanishes if its dreamer is shaken.
          threat: {rank: 3, number: 4}
        lua:
          who: Lua’s dream
          at: side
          look: A small girl, walking a foot above the ground.
          text: She is <spot>, bored with flying.
          wants: to get up
          manner: Speaks only to other dreams. Would tell her father that she is ready, but is afraid of the nightmares.
          threat: {rank: 1}
        joaquim:
          who: Joaquim
          at: deep
          look: A skeleton of a man, singing, with a child in his arms.
          text: He paces <spot>, in a groove that he has worn.
          wants: one more verse
          manner: Never stops or fights. Close to, the song gets through wax [harm 1 resist]. Killing him leaves everyone asleep for good.
          threat: {rank: 2}
          special: His own dream, a knight [threat 4 armour 2], defends him.
      uses:
      - A dog sleeps <spot>. Its dream is a lion [threat 4], which is friendly to anyone who pats the dog.
      - A miser sleeps <spot>, under dream gold that crushes takers [harm 2 dodge]. His real purse [worth 2] is beneath him.
      - An alarm clock stands <nook>. It can be set to wake one sleeper after any delay.
      levers:
      - at: far
        text: A songbook lies <nook>, with the lullaby’s last verse. If someone sings it beside Joaquim, he must follow, and all wake.
        snag: The singer has to hear him to keep in tune, so needs to be kept awake by pain or friends.
        rumour: His mother’s songbook is at <where>, and has one more page than he thinks.
      secrets:
      - at: near
        text: A second doctor sleeps <spot>. Her notes say that the sleep is mending Lua. Two more days would cure her.
        out: As the party reaches Joaquim, he thrusts a doctor’s note at them, still singing. Two more days would cure Lua. The oldest sleepers will not last two more days.
        end: If the song ends now, Lua wakes, and has one summer. If the party waits, she is cured, and forty people are not.
        rumour: A second opinion came, and got as far as <where>.
      steps:
      - text: The nightmares go hunting for anyone awake, and begin with Amparo.
        move: {nightmares: door}
      - text: Joaquim walks nearer, and sings louder. Old wax begins to fail [harm 1 resist].
        move: {joaquim: hub}
      - text: The nightmares catch Lua’s dream, and carry her off to keep her quiet.
        move: {nightmares: far, lua: far}
      - text: The song reaches the city. It is very peaceful there.
      gate:
        text: Somebody’s dream of falling lies across this way, and has no bottom [harm 3 resist].
        ways: Fly over as a dream, find and shake the dreamer, or cross backwards.
      wandering:
      - A sleepwalking blacksmith [threat 3] wants to shoe somebody.
      - A dream of being naked in church attaches itself to one of the party, and their armour goes.
      - A baby’s dream, all mouth [threat 2], rolls towards the warmest person.
      errands:
      - goal: a pot of black coffee
        lead: A fierce, bitter smell comes from beyond it.
        text: A night watchman stands <spot>, nine days awake and shooting at everything [threat 3]. His coffee lets four people hear the song unharmed for three turns.
      - goal: the parish cockerel
        lead: One small brown feather lies outside.
        text: The cockerel sleeps <nook>, dreaming that it is a dragon [threat 4]. Woken and carried, its crow rouses everyone in one location, and ends their dreams.
      ends:
      - If everyone wakes, three parishes eat breakfast, and take up a collection [worth 3].
      - If any of the party was left asleep, their dream goes on adventuring, and is rather better at it.
    - titles: [Arrears of Sleep, The Man Who Never Rested, Somebody Else’s Night]
      shape: heist
      avoid: [abbey]
      opening: Magnate Thorsby has stayed awake for thirty years by paying the poor to sleep for him. They cannot keep up, and his unslept nights are about to fall on the whole district. He is doing business here, behind guards. If he once yawns, the debt goes back to him.
      hook: You went to bed on Monday, and it is now Friday. On your pillow is a receipt, thanking you for four nights slept on behalf of a Mr Thorsby, and twopence. A grey-haired girl is waiting outside. She says that it will be thirty years next, unless somebody makes him yawn.
      rule: Sleep here is a debt, written on slips. Whoever is handed a slip, or has one pinned on them, sleeps for as long as it says.
      rulings:
      - They may resist [harm 0 resist], and wake if it is removed. Thorsby alone is immune.
      tick: whenever Thorsby signs anything
      solution:
      - The party cases Thorsby’s office with Meg, and invents a business proposal.
      - They smuggle something drowsy past the clerks at <at hub>.
      - They make the dullest pitch in history, and try to stay awake through it.
      showdown:
        begins: When the party gets its hearing, Thorsby stops skipping and cocks a pistol. Two clerks stand by.
        each-round: He shoots at the dullest person, or plunges his head in the ice. The clerks lunge at anyone who yawns. Everyone must resist sleep [harm 0 resist].
        won: Get rid of his ice. Then one whole round of drains, puppies or Arrears makes him yawn.
        lost: He closes the meeting with a handshake, and the sleeper is filed at <at far>. The others will need new faces and a new proposal.
      pieces:
        meg:
          who: Dozy Meg
          at: door
          look: A woman of fifty, with a girl’s way of standing.
          text: She leans <spot>, holding her eyes open.
          wants: her youth back
          manner: Explains slips, and handles them with tongs. Knows of the bore and the puppies. Nods off in any crisis.
        clerks:
          who: Thorsby’s clerks
          at: hub
          look: Six twitching clerks, with slips on the points of their rapiers.
          text: They sit <spot>, behind a rampart of appointments.
          wants: no interruptions
          manner: Admit only people with something to sell. They attack anyone who yawns, or carries anything soft.
          threat: {rank: 2, number: 6}
          special: A hit pins on a week’s sleep [harm 0 resist].
        nights:
          who: the Arrears
          at: far
          look: A sagging black mass, full of stars, and snoring.
          text: It is tethered <spot>, by red tape.
          wants: somebody to fall on
          manner: Is thirty years of night. Rolls onto whoever is most tired. Light drives it back, and it follows a trail of slips.
          threat: {rank: 4}
          special: Those beneath it age as they sleep [harm 3 resist].
        thorsby:
          who: Magnate Thorsby
          at: deep
          look: A bright-eyed man, dictating six letters while skipping.
          text: He works <spot>, with a bucket of ice to hand.
          wants: to get on
          manner: Hears any business proposal for three rounds, and shoots anyone dull sooner. His handshake passes on a year’s sleep.
          threat: {rank: 3}
      uses:
      - A slip for a century lies <nook>, face down. Tongs hang nearby.
      - An ogre [threat 4] sleeps <spot>, under a slip for a month. It can be borrowed, if one runs.
      - A drift of ten-minute slips lies <spot>. Any draught blows them over everyone.
      levers:
      - at: side
        text: The county’s dullest man sits <spot>, with a history of drains. Nobody has ever lasted to chapter two.
        snag: He must be passed off as an investor, and kept from being shot. His escort must stay awake too.
        rumour: There is a man at <where> whom the sleep seems to avoid.
      - at: near
        text: Three drowsy puppies lie <nook>, in a basket. When they yawn, anybody would.
        snag: They must be smuggled past the clerks, and be tired on arrival. Excitement wakes them right up.
        rumour: Something warm has been confiscated, and put at <where>.
      - at: far
        text: The red tape is tied to one peg. Cut loose and led to Thorsby, the Arrears would claim him.
        snag: Somebody tired must walk ahead as bait, all the way, without being caught.
        rumour: He keeps what he owes at <where>.
      secrets:
      - at: hub
        text: The wage book lies <nook>. Two hundred families live on what Thorsby pays, and there is no other work.
        out: As Thorsby’s jaw trembles, he gasps an offer. He will treble the wages of two hundred families, and take only volunteers. Meg says that she was a volunteer.
        end: If the party takes his offer, the district prospers, and is mostly unconscious.
        rumour: The sleepers’ wives queue at <where> on Fridays, and are glad to.
      steps:
      - text: The clerks go out to serve slips on everyone that they can find, starting with Meg.
        move: {clerks: door}
      - text: The Arrears burst their tape, and roll to the middle of the place. The clerks run back to Thorsby.
        move: {nights: hub, clerks: deep}
      - text: Darkness leaks everywhere, and everyone must fight off sleep [harm 1 resist]. The Arrears make for the way out.
        move: {nights: door}
      - text: Thirty years of night settle on everybody else. Thorsby buys the district cheaply.
        move: {nights: gone}
      gate:
        text: Forty hired sleepers are stacked across this way, thrashing with Thorsby’s nightmares [harm 1 dodge].
        ways: Climb over, unpin a few and be mobbed, or sing to them.
      wandering:
      - A debt collector [threat 3] wants eight hours from each of the party, now.
      - Thorsby’s coffee urn trundles through on rails, boiling over [harm 2 dodge].
      - One of Thorsby’s undreamed nightmares [threat 3] will make do with anyone.
      errands:
      - goal: Thorsby’s old teddy bear
        lead: A small bed has been dragged in here, and chained up.
        text: The bear lies <nook>, in a safe with a gas trap [harm 2 endure]. He yawns on sight of it, and knows it, and shoots whoever is carrying anything bear-shaped.
      - goal: the master ledger
        lead: Red tape leads in, as thick as a cable.
        text: The ledger lies <spot>, under a night auditor [threat 3]. One stroke of the pen moves the whole debt to any name. Thorsby’s needs his signature, which is on every slip.
      ends:
      - If Thorsby yawns, he sleeps for thirty years. The sleepers get their time back, and give the party his watch [worth 3].
      - If he is killed, the debt passes to his killers.
    - titles: [Making Up the Bed, A Guest Is Expected, The Sleepwalkers’ Work]
      shape: stop-the-foe
      avoid: [abbey]
      opening: Sleepwalkers have gathered here from miles around, and are building a black bed. The Chambermaid, who is not human, directs them. If the Guest that she expects lies down in it, nobody for ten miles will ever wake. She is a perfectionist, and will cancel the visit if the bed cannot be made faultless.
      hook: You wake on your feet, miles from your camp, carrying a bolster. Your hands are blistered from work that you do not remember. All around you, people in nightshirts are walking the same way with their eyes shut. One man is awake. “Don’t stop moving,” he whispers. “She counts us.”
      rule: Anyone who shuts their eyes and carries bedding passes for a sleepwalker. Sleepwalkers obey any instruction that is whispered.
      rulings:
      - A whisper lasts for one task. With eyes shut, you see no Danger, unless someone calls it.
      tick: whenever a sleepwalker is woken
      solution:
      - The party shuts its eyes, picks up bedding, and joins the night shift at <at hub>.
      - They whisper sabotage into thirty obedient ears.
      - They invite the Chambermaid to inspect the bed, and try not to be nearest.
      showdown:
        begins: When a fault is reported, the Chambermaid calls everyone to the bed at <at deep>, and turns back the covers.
        each-round: She finds one fault, if any, and strikes whoever is nearest. Sleepwalkers smother anyone peeping, and mend one fault unless whispered away.
        won: She cancels the visit at the third fault. New ones may be made behind her back. Left alone, the nearest person is always somebody’s neighbour.
        lost: She passes the bed, and puts the chief complainer in it as a warming pan [harm 2 resist]. Anything that they spill counts.
      pieces:
        mansour:
          who: Mansour
          at: door
          look: A red-eyed shopkeeper, who has not slept in a year.
          text: He stands <spot>, pretending to fold a sheet.
          wants: his wife awake
          manner: Explains the disguise and the whispers. Says that three faults in the bed would make the Chambermaid give up.
          threat: {rank: 1}
        walkers:
          who: the sleepwalkers
          at: hub
          look: Thirty people in nightclothes, sawing and sewing with their eyes shut.
          text: They are at work <spot>.
          wants: to finish
          manner: Smother anyone seen with open eyes. Waking one is a shock that may kill them. They are everybody’s neighbours.
          threat: {rank: 1, number: 30}
        porters:
          who: the Night Porters
          at: far
          look: Two tall shapes in livery, with candle snuffers for heads.
          text: They stand <spot>, beside the Guest’s luggage.
          wants: no disturbance
          manner: Go to any light or loud noise, and put it out. They cannot see the disguised.
          threat: {rank: 3, number: 2, armour: 1}
          special: A snuffed person is blind for a turn.
        maid:
          who: the Chambermaid
          at: deep
          look: A neat grey figure, with no face under her cap.
          text: She is <spot>, smoothing a black bed as big as a barn.
          wants: perfection
          manner: Inspects anything reported to her. Punishes whoever is nearest each fault, and leaves at the third. Returns in a turn if slain.
          threat: {rank: 4}
          special: Her whisper sets one person sleepwalking [harm 2 resist].
      uses:
      - A sleepwalking giant [threat 4] carries planks <spot>. His ear is twelve feet up.
      - A vat of black dye boils <spot> [harm 2 dodge]. Sleepwalkers put into it whatever they are told to.
      - A tin of biscuits lies <nook>. Crumbs in the sheets would be one fault.
      levers:
      - at: side
        text: A princess’s dried pea lies <nook>, in a locket. Under the mattress, it would count as two faults.
        snag: The mattress weighs a ton, and needs ten sleepwalkers to lift it. The princess [threat 3] is asleep, and wants her locket.
        rumour: There is royalty among the sleepers at <where>, and she brought her own vegetable.
      - at: near
        text: Mansour’s wife sits <spot>, sewing the Guest’s pillow. Whispered to, she would sew anything into it.
        snag: The Chambermaid unmakes whoever spoiled a piece. Someone else must carry it in, and take the blame.
        rumour: The pillow is being made at <where>, by the best needle in the parish.
      secrets:
      - at: far
        text: The Guest’s luggage has a second label. If there is no bed here, it goes on to a city of sixty thousand.
        out: At the second fault, the Chambermaid remarks that the Guest will have to try the city instead. Here there are nine hundred people. There, nobody is awake to stop it.
        end: If the Guest is turned away, the party has six days to reach the city first.
        rumour: There is a forwarding address on the trunks at <where>.
      steps:
      - text: The Porters carry in the luggage, and snuff every light on the way.
        move: {porters: hub}
      - text: The Chambermaid comes to count heads, and looks under each eyelid.
        move: {maid: hub}
      - text: Everyone carries the last bedding to the bed. A huge weariness arrives ahead of the Guest [harm 2 resist].
        move: {maid: deep, walkers: deep, porters: door}
      - text: Something lies down. It says that it is very comfortable.
      gate:
        text: Black curtains hang across this way, and wrap whoever has their eyes open [harm 2 endure].
        ways: Walk through blind, burn them, or whisper someone to take them down for washing.
      wandering:
      - Bedbugs like dinner plates [threat 1] are arriving for the occasion.
      - A sleepwalking butcher [threat 2] needs more stuffing, and feels the party’s hair.
      - Four sleepwalkers come by at a run with a bedpost, not looking [harm 2 dodge].
      errands:
      - goal: a Do Not Disturb sign
        lead: The Guest stayed in here once, long ago, and nothing has stirred since.
        text: The sign hangs <spot>, on the last sleeper, a mummy [threat 3]. Wherever it is hung, neither the Chambermaid nor her Porters may enter.
      - goal: the visitors’ book
        lead: A pen is scratching, somewhere beyond it.
        text: The book lies open <spot>, and whoever reads it grows drowsy [harm 2 resist]. The Guest’s next booking can be altered to anywhere, even the bottom of the sea.
      ends:
      - If the visit is cancelled, everyone wakes with sore hands. The black silk is left behind [worth 3], and gives dreamless nights.
      - If the Guest lies down, the place is marked on maps as very quiet.
