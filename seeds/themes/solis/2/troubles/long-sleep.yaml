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
      opening: A doctor said that little Lua would die on waking. Her father, Joaquim, carried her here and has sung one lullaby ever since. Three parishes have slept, unfed, for a week. The sleepers’ dreams have got out, and guard him. The song has a last verse that wakes everyone.
      hook: The carter beside you yawns, and drives into a ditch. Cows lie in the fields, and birds in the road. A deaf woman is going among the sleepers with a wet sponge, keeping them alive. She hands you wax for your ears, and a slate. “My husband is singing. Stop him.”
      rule: Whoever hears the song sleeps, and their dream steps out, solid, to do as they wish. Shaking wakes party members, but others only briefly.
      rulings:
      - Wax shuts out the song, and all speech.
      - A dream flies, talks, and fights as its dreamer. Killed, it wakes them with a shock [harm 2 resist].
      - If Joaquim is silenced before the last verse, the parishes never wake.
      tick: whenever a dream is killed
      solution:
      - Amparo hands out wax at <at door>. Some of the party dream, and all meet the nightmares at <at hub>.
      - They learn the last verse at <at far>, and a dream befriends Lua’s at <at side>.
      - They make Joaquim listen, then wake one last sleeper.
      showdown:
        begins: When anyone approaches Joaquim, his dream knight lowers its lance. The nightmares come too, since waking would end them.
        each-round: The knight charges whoever is nearest Joaquim. The nightmares maul any other singer.
        won: Teach Joaquim the last verse. He heeds only dreams, which cannot read. Learn it awake, fall asleep, and sing beside him for three rounds.
        lost: Joaquim’s voice gives out, and the three parishes never wake. Amparo drags the party to <at door>, and shakes them.
        after: One baby sleeps on, being a baby. Its dream [threat 4], all mouth, swallows Amparo at <at door>, and blows only make it hungrier. She has five rounds. Wake the baby, in its cradle at <at far>, and it vanishes.
      pieces:
        amparo:
          who: Amparo
          at: door
          look: A worn woman with a bucket, a sponge and a slate.
          text: She is <spot>, turning a sleeper over.
          wants: her family awake, whatever follows
          manner: Is Joaquim’s deaf wife. Writes down how dreams work, and that the last verse is at <at far>. Will mind the party’s bodies.
        nightmares:
          who: the nightmares
          at: hub
          look: A schoolmaster, a black horse and a set of teeth.
          text: They stand <spot>, over the people who are dreaming them.
          wants: nobody to wake, ever
          manner: Attack anyone awake, going for the wax. One vanishes while its dreamer is being shaken, and returns when that stops.
          threat: {rank: 3, number: 3}
        lua:
          who: Lua’s dream
          at: side
          look: A small girl, walking a foot above the ground.
          text: She is <spot>, bored with flying.
          wants: to get up
          manner: Speaks only to other dreams, and joins any that has stood up to a nightmare. Joaquim’s dream knight will not fight in her sight.
          threat: {rank: 1}
        joaquim:
          who: Joaquim
          at: deep
          look: A skeleton of a man, singing, with a child in his arms.
          text: He paces <spot>, in a groove that he has worn.
          wants: one more verse
          manner: Never stops or fights. He looks straight through the waking, but nods to any dream.
          threat: {rank: 0}
          special: His own dream, a knight [threat 4 armour 2], defends him.
      uses:
      - A dog sleeps <spot>. Its dream is a lion [threat 4], which is friendly to anyone who pats the dog.
      - A miser sleeps <spot>, under dream gold that crushes takers [harm 2 dodge]. His real purse [worth 2] is beneath him.
      - An alarm clock stands <nook>. It can be set to wake one sleeper after any delay.
      levers:
      - at: far
        text: A songbook lies <nook>, with the last verse, which Joaquim never learned. Anyone awake can get it by heart.
        snag: Dreams cannot read it. The nightmares come for whoever opens it.
        rumour: Joaquim’s old songbook is at <where>, and has one more page than he thinks.
      secrets:
      - at: near
        text: A second doctor sleeps <spot>. Her notes say that the sleep is mending Lua, and one more night would cure her.
        out: Joaquim holds out a doctor’s note, still singing. One more night would cure Lua, but the oldest sleepers will not last it. Does the party end the song now, or at dawn?
        when: before
        end: If the song ends now, Lua has one summer. If the party waits, she is cured, and twelve old people never wake.
        rumour: A second opinion came, and got as far as <where>.
      steps:
      - text: The nightmares go hunting for anyone awake, and begin with Amparo.
        move: {nightmares: amparo}
      - text: Joaquim walks to <at hub>, and sings louder. Everyone’s wax works loose [harm 0 resist].
        move: {joaquim: hub}
      - text: The nightmares corner Lua’s dream at <at far>, to keep her quiet.
        move: {nightmares: far, lua: far}
      - text: The song reaches the city. It is very peaceful there.
      gate:
        text: Somebody’s dream of falling lies across this way, and has no bottom [harm 3 resist].
        ways: Fly over as a dream, find and shake the dreamer, or cross backwards.
      wandering:
      - A sleepwalking blacksmith [threat 3] wants to shoe somebody.
      - A dream of being naked in church attaches itself to one of the party, and their armour goes.
      - A baker’s dream of rising dough [threat 2] rolls towards the warmest person.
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
      opening: Magnate Thorsby has stayed awake for thirty years by paying the poor to sleep for him. They cannot keep up, and his unslept nights, the Arrears, will soon fall on the district. He has made this place his office, because nobody could rest in it. If he once yawns, the debt goes back to him.
      hook: You went to bed on Monday, and it is now Friday. On your pillow is a receipt, thanking you for four nights slept on behalf of a Mr Thorsby, and twopence. A grey-haired girl, Meg, is waiting outside. She says that it will be thirty years next, unless somebody makes him yawn.
      rule: Whoever has one of Thorsby’s slips pinned on them sleeps until it is pulled off.
      rulings:
      - Pinning one takes a successful attack. Meg has a handful.
      - Slips do nothing to Thorsby or the Arrears. He must yawn of his own accord.
      - A drowsy thing is anything that brings on sleep, such as warm milk or a lullaby.
      tick: whenever the clerks throw the party out
      solution:
      - Meg explains slips at <at door>. The clerks, at <at hub>, refuse the party an appointment.
      - They recruit the dullest man at <at side>, and tire out the puppies from <at near>.
      - They con a yawn out of Thorsby, then herd thirty years of night.
      showdown:
        begins: Thorsby gives the party five minutes to sell him an invention. He lays out a pistol.
        each-round: He asks in turn “What does it do?”, “Who pays?” and “Why so soft?” Hesitation earns a pistol ball [harm 2 dodge], and brings the clerks.
        won: Work one drowsy thing into each of the three answers, as part of the invention. At the third, he yawns.
        lost: The party is pinned and filed, and wakes ten years older. Thorsby grants no more appointments.
        after: The Arrears, loose and wanting payment, roll blindly to <at door>, where Meg has nodded off. Drag her clear, and herd them with lights to Thorsby, at <at deep>.
      pieces:
        meg:
          who: Dozy Meg
          at: door
          look: A woman of fifty, with a girl’s way of standing.
          text: She leans <spot>, holding her eyes open.
          wants: her youth back
          manner: Explains slips. Three drowsy things would make Thorsby yawn, she says, and nods off.
        clerks:
          who: Thorsby’s clerks
          at: hub
          look: Four twitching clerks, with slips on the points of their rapiers.
          text: They sit <spot>, behind a rampart of appointments.
          wants: no interruptions
          manner: Admit only someone with an invention to sell. They attack anyone who yawns, or carries anything soft.
          threat: {rank: 2, number: 4}
          special: A hit also pins on a slip [harm 0 dodge].
        nights:
          who: the Arrears
          at: far
          look: A sagging black mass, full of stars, and snoring.
          text: They are tethered <spot>, by red tape.
          wants: somebody to fall on
          manner: Are thirty years of night. They roll onto whoever is nearest. A light turns them aside, and is snuffed.
          threat: {rank: 4}
          special: Those beneath them age as they sleep [harm 3 resist].
        thorsby:
          who: Magnate Thorsby
          at: deep
          look: A bright-eyed man, dictating six letters while skipping.
          text: He works <spot>, with a bucket of ice to hand.
          wants: to get on
          manner: Hears out any invention, and shoots other callers. Ducks his head in the ice if anyone mentions sleep.
          threat: {rank: 3}
      uses:
      - A slip lies <nook>, pin upward, where a searching hand will find it [harm 0 dodge].
      - An ogre [threat 4] sleeps <spot>, under a slip, on a purse [worth 2].
      - A drift of gummed slips lies <spot>. Any draught sticks them to everyone [harm 0 dodge].
      levers:
      - at: side
        text: The county’s dullest man sits <spot>, with a new kind of drain. He would get the party in, and count as one drowsy thing.
        snag: He comes only with someone who has sat through his lecture [harm 1 resist].
        rumour: There is a man at <where> whom the sleep seems to avoid.
      - at: near
        text: Three puppies lie <nook>. Yawning, they would count as one drowsy thing.
        snag: Only a romp near the Arrears, at <at far>, makes them sleepy. Then they must be smuggled past the clerks.
        rumour: Something warm has been confiscated, and put at <where>.
      secrets:
      - at: hub
        text: The wage book lies <nook>. Two hundred families live on what Thorsby pays, and there is no other work.
        out: Half asleep, Thorsby offers treble wages to two hundred families, if they will share the debt. They have no other work. Does the party shake him awake, or tuck him in?
        when: after
        end: If the party takes his offer, the district prospers, and is mostly unconscious.
        rumour: The sleepers’ wives queue at <where> on Fridays, and are glad to.
      steps:
      - text: The clerks go out to serve slips on everyone that they can find, starting with Meg.
        move: {clerks: meg}
      - text: The Arrears burst their tape, and roll to <at hub>. The clerks run back to Thorsby.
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
      - If Thorsby is left to sleep, it is for thirty years. The sleepers get their time back, and give the party his watch [worth 3].
      - If he is killed, the debt passes to his killers.
    - titles: [Making Up the Bed, A Guest Is Expected, The Sleepwalkers’ Work]
      shape: stop-the-foe
      avoid: [abbey]
      opening: Sleepwalkers have gathered here from miles around, and are building a black bed. The Chambermaid, who is not human, directs them. If the Guest that she expects lies down in it, nobody for ten miles will ever wake. She chose this place for him, and can be hurt only while tidying.
      hook: You wake on your feet, miles from your camp, carrying a bolster. Your hands are blistered from work that you do not remember. All around you, people in nightshirts are walking the same way with their eyes shut. One man is awake. “Don’t stop moving,” he whispers. “She counts us.”
      rule: Sleepwalkers do whatever is whispered to them, by anyone who carries bedding and has their eyes shut.
      rulings:
      - They do one task, then go back to work. They will fetch, lift or spoil things, but not fight.
      - With eyes shut, you walk into any Danger, unless a friend calls a warning.
      - The Chambermaid and her Porters are awake.
      tick: whenever a sleepwalker is woken
      solution:
      - Mansour teaches whispering at <at door>, and the party joins the night shift at <at hub>.
      - They have the bell pull spoiled at <at near>, and the mattress at <at side>.
      - They fight the Chambermaid, and move the Guest’s dog.
      showdown:
        begins: When the party threatens her or the bed, the Chambermaid rolls up her sleeves, and rings for the Porters.
        each-round: She strikes whoever last made a mess. The Porters attack anyone whose eyes are open.
        won: Beat her, and she cancels the visit. Blows hurt her only in a round when she is tidying. Any new mess makes her tidy for a round.
        lost: She tucks one of the party into the bed, as a warming pan, never to wake. The Guest arrives on time.
        after: The Guest’s dog [threat 4], a soft heap of darkness, has come ahead. It is smothering Mansour’s wife at <at near>. It follows anyone who yawns. Lure it to the bed, and knot it in the sheets.
      pieces:
        mansour:
          who: Mansour
          at: door
          look: A red-eyed shopkeeper, who has not slept in a year.
          text: He stands <spot>, pretending to fold a sheet.
          wants: his wife awake
          manner: Explains the whispers. He saw the Chambermaid bleed once, while she was tidying.
          threat: {rank: 1}
        walkers:
          who: the sleepwalkers
          at: hub
          look: Thirty people in nightclothes, sawing and sewing with their eyes shut.
          text: They are at work <spot>.
          wants: to finish
          manner: Smother anyone with open eyes [harm 1 endure]. Woken, one screams, and drops off again. They are everybody’s neighbours.
          threat: {rank: 1, number: 30}
        porters:
          who: the Night Porters
          at: far
          look: Two tall shapes in livery, with candle snuffers for heads.
          text: They stand <spot>, beside the Guest’s luggage.
          wants: no disturbance
          manner: Attack any light or raised voice, bedding or no bedding.
          threat: {rank: 3, number: 2, armour: 1}
        maid:
          who: the Chambermaid
          at: deep
          look: A neat grey figure, with no face under her cap.
          text: She is <spot>, smoothing an enormous black bed.
          wants: perfection
          manner: Tidies any mess in one round, and strikes whoever made it. At other times, blades pass through her like linen.
          threat: {rank: 4}
          special: Her whisper sets one person sleepwalking for a round [harm 2 resist].
      uses:
      - A sleepwalking giant [threat 4] carries planks <spot>. His ear is twelve feet up.
      - A vat of black dye boils <spot> [harm 2 dodge]. Sleepwalkers put into it whatever they are told to.
      - A tin of biscuits lies <nook>. Crumbs in the sheets keep the Chambermaid brushing for a round.
      levers:
      - at: side
        text: A princess is stuffing the mattress <spot>. With her pea in the bed, the Chambermaid would never stop tidying, and every blow could hurt her.
        snag: The princess [threat 3] wears the pea in a locket. She wakes at any whisper or touch, and fights.
        rumour: There is royalty among the sleepers at <where>, and she brought her own vegetable.
      - at: near
        text: Mansour’s wife sits <spot>, sewing the bell pull. Whispered to, she leaves it hanging by a thread, and the Porters cannot be rung for.
        snag: The Porters look in on her, and attack anyone caught whispering.
        rumour: The bell pull is being made at <where>, by the best needle in the parish.
      secrets:
      - at: far
        text: The Guest’s luggage has two spare labels. One is for a city of sixty thousand, and one for a hamlet of forty.
        out: The Chambermaid asks where to forward the Guest. A city is six days off, and might be warned. A hamlet of forty could not. Which does the party name?
        when: after
        end: Either the hamlet never wakes, or the party has six days to reach the city first.
        rumour: There is a forwarding address on the trunks at <where>.
      steps:
      - text: The Porters carry the luggage to <at hub>, and snuff every light on the way.
        move: {porters: hub}
      - text: The Chambermaid comes to count heads, and looks under each eyelid.
        move: {maid: hub}
      - text: The Chambermaid and sleepwalkers return to the bed, and the Porters go to <at door>. Weariness strikes everyone [harm 2 resist].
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
