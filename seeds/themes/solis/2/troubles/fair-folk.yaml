troubles:
  fair-folk:
    about: Fairies, and bargains made with them.
    signs:
    - Toadstools grow in a ring <spot>. Inside it, everything is a day earlier.
    - A purse left <nook> holds gold by candlelight, and otherwise beech leaves.
    - The saucer of cream <spot> has been emptied, washed and dried.
    - Hidden <nook> are dozens of iron nails, each one muffled in silk.
    - A pony shivers <spot>, lathered, its mane tied in a hundred tiny knots.
    - Sugared plums wait <nook>. Whoever eats one owes a favour, and knows it.
    - Worn through at the soles, a stranger’s boots go on dancing <spot>.
    - Green ointment is stowed <nook>. An eye smeared with it sees through disguises.
    - Potted foxgloves bow <spot>, then straighten up on seeing who you are.
    - A coat lies <spot>, turned inside out by someone desperate to get home.
    - Tucked <nook> is a stone with a hole, through which someone looks back.
    - A young man sits <spot>, asking after a king two centuries dead.
    - Words spoken <spot> come true if they rhyme, in the meanest possible way.
    - Flint arrowheads, small as barleycorns, are stored <nook>. They numb whatever they scratch.
    - Hoofprints have appeared <spot>, each brimming with violets that were not there yesterday.
    - "A warning is hidden <nook>: never thank them, and never give your name."
    spread:
    - The fair folk rode through here on the night of the bargain that haunts <want>, and things fell from their saddles.
    - Distances here have been wrong ever since <foe> passed by, and lost property turns up years before it is lost.
    - People leave offerings here in hope of avoiding what happened to <want>, and nobody has dared to steal them.
    - A fairy road runs through here towards <foe>. Those who use it pay a toll, which has never been collected.
    - Music was heard here on the night that things went wrong for <want>, and those who followed it left their belongings behind.
    - Rowan twigs and horseshoes show where someone held out here against the fair folk, and hid the family treasures from <foe>.
    wandering:
    - A hare in green gloves asks if it may have your attention, for keeps.
    - Tiny pallbearers pass with a dead wren, and expect hats off.
    - A fiddler, hired for one night eighty years ago, is looking for his mother.
    - Lights bob ahead of you, calling in the voices of people you miss.
    plots:
    - titles: [The Loan of a Child, Twelve Years and a Day, Which One Is Yours]
      shape: heist
      opening: Twelve years ago Lady Hemlock swapped Maire’s baby for a wooden changeling, and Maire loved it. Tonight Hemlock will give back the human boy, Finn, and burn the changeling, Peg. Maire wants both. Hemlock holds them here, but cannot refuse a wager, or harm anything that has been christened.
      hook: A woman with a poker stops you on the road. “They are giving me back my son tonight,” she says, “and burning the one I raised. I want both. I have a house and a loom, and about thirty years left. Take whichever you like, only come.”
      rule: Fairy things here are leaves and sticks under a glamour. A touch of cold iron turns one back for a turn.
      rulings:
      - It works on their swords, mounts and gold, but only stings the fairies themselves.
      tick: if anyone eats fairy food
      solution:
      - The party borrows Maire’s poker at <at door>, and sings its way past the knights at <at hub>.
      - They work out what binds Hemlock, and arrange a christening or an honest game.
      - They steal two boys from the top of a lit pyre.
      showdown:
        begins: When the party claims Peg, Hemlock smiles, sets him on the pyre, and lights it. She will happily play while it catches.
        each-round: She turns one person into a hare. Flames lick whoever stands by Peg [harm 2 dodge]. He catches fire on the fifth round.
        won: Finish the christening, or win two throws of the iron dice, one a round. Iron turns her pyre to wet leaves for one round.
        lost: Peg loses an arm before he rolls clear. Hemlock offers a last wager, with Maire’s thirty years as the stake.
      pieces:
        maire:
          who: Maire
          at: door
          look: A broad woman in an apron, gripping an iron poker.
          text: She stands <spot>, unable to find the way in alone.
          wants: both her sons
          manner: Explains iron, wagers and christening. Follows the party, and attacks any fairy who calls Peg firewood.
          threat: {rank: 2}
        knights:
          who: the thorn knights
          at: hub
          look: Four beautiful riders, in armour like beetles’ wings.
          text: They sit <spot>, on white stags.
          wants: some sport
          manner: Demand a song or a joust from all who pass, and kill bad singers. Touched with iron, they have no armour and ride on twigs.
          threat: {rank: 3, number: 4, armour: 2}
        hemlock:
          who: Lady Hemlock
          at: deep
          look: A smiling lady, a little too tall, with a tinderbox.
          text: She sits <spot>, beside a neatly laid pyre.
          wants: the books balanced
          manner: Gracious until crossed. Accepts any wager, and cheats unless the dice are iron. Keeps her exact word.
          threat: {rank: 4}
          special: She turns one objector a round into a hare, for a turn [harm 0 resist].
        boys:
          who: the boys
          at: deep
          look: Two boys of twelve, one with a grain to his skin.
          text: They are tied together with ivy, and have made friends.
          wants: not to be parted
          manner: Peg burns like any wood. Finn knows every fairy’s weakness, and tells it if Peg asks.
          threat: {rank: 0, number: 2}
      uses:
      - A banquet is laid <spot>. It is toadstools [harm 2 endure], as iron shows.
      - A chest of fairy gold stands <spot>. It is leaves, but fairies accept it as a stake.
      - A dragon [threat 4] sleeps <spot>, on a bag of horseshoe nails. It is a glamoured log, and bites until touched with iron.
      levers:
      - at: side
        text: Father Oru lies <spot>, drunk on fairy wine, with a flask of holy water. He could christen Peg in three rounds.
        snag: He believes that he is a salmon. Iron, or a ducking, sobers him. Hemlock attacks as soon as he begins.
        rumour: A priest went in to protest, and was last heard singing at <where>.
      - at: far
        text: Iron dice hang <spot>, in a cage of briars. With these, Hemlock must play fair.
        snag: The briars strike [harm 3 dodge], and are real. She will want one of the party as the stake, for seven years.
        rumour: There is a pair of dice at <where> that no fairy will go near.
      secrets:
      - at: near
        text: A midwife’s note lies <nook>. The baby was dying, and Maire asked for the swap. Outside fairyland, Finn has a week.
        out: Once beaten, Hemlock mentions that Finn will die in a week outside her realm. She would keep him, alive, and Maire would never see him again.
        end: If Finn goes home, he has seven happy days. If he stays, Peg carries letters between them, every May.
        rumour: The midwife left something at <where> that she never dared to say.
      steps:
      - text: The knights ride out to hunt whoever is carrying iron.
        move: {knights: near}
      - text: Hemlock leads the boys out in procession, to a better place for a fire.
        move: {hemlock: hub, boys: hub}
      - text: Maire charges in alone, and is turned into a hare. The knights chase her, through the party if need be.
        move: {maire: hub, knights: hub}
      - text: The exchange is made. Something small burns, smelling of applewood.
        move: {hemlock: gone, knights: gone}
      gate:
        text: A chasm full of stars cuts this way. It is a glamour, but the fall feels real [harm 2 resist].
        ways: Throw iron in, cross blindfold, or follow a hare.
      wandering:
      - Three redcaps [threat 2] want to dip their hats in somebody.
      - A fiddler [threat 1] strikes up, and listeners dance until they bleed [harm 1 resist].
      - A black dog [threat 3] bars the way. It is a glamoured kettle.
      errands:
      - goal: Lady Hemlock’s true name
        lead: Her old nurse lives in here, and talks in her sleep.
        text: The nurse, a toad as big as a sofa [threat 3], snores <spot>. Tickled, she mutters Hemlock’s name. Whoever says it may ask one thing, and be obeyed.
      - goal: a log of the same tree
        lead: A smell of apples comes from beyond it.
        text: Peg’s twin log lies <spot>, in a nest of adders [threat 2]. Dressed in his clothes, it would burn in his place, and Hemlock would call the books balanced.
      ends:
      - If Peg lives, Maire gives the party her loom [worth 3], which has picked up some fairy habits.
      - If Hemlock is cheated, she is delighted, and sends for the party’s firstborn in due course.
    - titles: [Until I Say Enough, The Small Print Reversed, A Fairy Overworked]
      shape: stop-the-foe
      avoid: [mint, watermill]
      opening: Thirty years ago the fairy Sneezewort promised to spin gold until Miller Osgood said “Enough”. Osgood never has. He keeps the fairy here, behind mastiffs and hired guards. Tonight Sneezewort’s kin arrive to blight the county. Osgood must be got to say the word, and knows it.
      hook: Every blade of grass along the road has turned to face you. A very small herald rides up on a weasel. His cousin is held to a bargain in there, he says, until a miller says “Enough”. You have until the host arrives. Then nothing will grow in this county again.
      rule: Anything fed to one of Sneezewort’s spindles comes out as gold thread, from straw to rope to a sleeve with an arm in it.
      rulings:
      - A spindle eats a yard a round, and stops when asked politely. It can be carried.
      tick: if Osgood is threatened with a weapon
      solution:
      - The party hears the terms from Sneezewort at <at far>, and borrows a spindle.
      - They get round the mastiffs at <at hub>, and assemble everything that Osgood cannot stand.
      - They besiege the miller with nuisance, while he runs through his synonyms.
      showdown:
        begins: When Osgood guesses what the party is after, he climbs his heap of gold and whistles for the mastiffs.
        each-round: "He fires or reloads, by turns, and any mastiffs bite. Each new nuisance costs him a word: “sufficient”, then “plenty”, then “ample”."
        won: With those gone, the next nuisance does it. Posy or the gravy counts afresh every round. A spindle eating his coat counts once.
        lost: If a round passes with no new nuisance, he gags himself with gold thread. Somebody must get it off before starting again.
      pieces:
        sneezewort:
          who: Sneezewort
          at: far
          look: A tiny man, worn almost transparent, among whirring spindles.
          text: He spins <spot>, and cannot get up.
          wants: to stop
          manner: Says that Osgood speaks without thinking when pestered, or at dinner. Offers one wish, honestly interpreted.
        mastiffs:
          who: the mastiffs
          at: hub
          look: Three mastiffs, with gold teeth and long gold leashes.
          text: They are tethered <spot>.
          wants: meat
          manner: Attack anyone who does not come with Posy or with dinner. Their leashes would feed a spindle nicely.
          threat: {rank: 3, number: 3}
        guards:
          who: Osgood’s guards
          at: side
          look: Five men, stooping under solid gold armour.
          text: They are eating <spot>, with a ladle that never empties.
          wants: their wages, in anything but gold
          manner: Throw out strangers, and kill any who come back. Too heavy to run. Would desert for a good meal and a plain coat.
          threat: {rank: 2, number: 5, armour: 2}
        osgood:
          who: Miller Osgood
          at: deep
          look: A thin man in a heap of gold, with a blunderbuss.
          text: He is counting <spot>.
          wants: more
          manner: Shoots anyone who angles for the word. Says “sufficient” instead. Forgets himself when pestered past all his other words.
          threat: {rank: 3, armour: 1}
          special: The blunderbuss is loaded with coins [harm 3 dodge].
      uses:
      - A loose spindle whirls <spot>, snatching at hems [harm 2 dodge]. Asked nicely, it comes along.
      - A tower of gold bobbins [worth 3] leans <spot>. Taking any brings the rest down [harm 2 dodge].
      - A bale of straw lies <spot>. Spun, it makes a hundred feet of wire that will hold anything.
      levers:
      - at: near
        text: Osgood’s granddaughter Posy, aged four, plays <spot> with <horn>. A little of her would make him shout the word.
        snag: She is afraid of him, and must be made bold. If she comes to harm, he will never speak again.
        rumour: The only person he ever shouts at is playing at <where>.
      - at: side
        text: The guards’ ladle is a fairy one. It pours gravy until the diner cries “Enough”.
        snag: They will not part with it while hungry. Whoever serves Osgood must pass as a cook, and stand in the flood [harm 1 endure].
        rumour: The guards at <where> have had gravy with everything for years.
      secrets:
      - at: door
        text: A nun’s account book lies <nook>. Osgood’s gold pays for her hospital, and all of it turns to straw when the bargain ends.
        out: Sister Columba runs in before the word is said. The gold will turn to straw, and her hospital will close. She begs for time to spend it, until the fourth step.
        end: If the nun gets her time, the hospital stands, and one parish is blighted. If not, ninety patients are turned out.
        rumour: A nun calls at <where> every week, and leaves with a heavy bag.
      steps:
      - text: The guards go to make Sneezewort spin faster, and beat anyone found with him.
        move: {guards: far}
      - text: Osgood hears of strangers, and looses the mastiffs. They run to the way in, and work back.
        move: {mastiffs: door}
      - text: The host’s outriders shoot at everyone in sight [harm 2 dodge]. Osgood goes to hold a gun to Sneezewort.
        move: {osgood: far}
      - text: The fair folk arrive, and take their cousin’s body home. Nothing in the county sprouts again.
        move: {sneezewort: gone}
      gate:
        text: Gold wire is strung across this way, too fine to see [harm 2 dodge].
        ways: Throw dust to show it, feed it to a spindle, or push something ahead.
      wandering:
      - A tax assessor [threat 1] and two bruisers [threat 2] take the party for Osgood’s partners.
      - A gold scarecrow [threat 3 armour 2], spun by accident, wants its straw back.
      - A fairy scout [threat 2] withers the party’s rations, as a sample.
      errands:
      - goal: the miller’s parrot
        lead: Somebody in here keeps saying “More!” in Osgood’s voice.
        text: The parrot perches <spot>, out of reach of a starving lynx [threat 3]. It has Osgood’s voice exactly, and learns a word in two turns. The bargain cannot tell them apart.
      - goal: Mrs Osgood
        lead: A woman’s shoes stand outside, pointing away from the gold.
        text: Mrs Osgood lives <spot>, behind a row of wolf traps [harm 2 dodge], having left him. She would come back to ask whether he has had enough. He has never won an argument with her.
      ends:
      - If Osgood says it, the gold turns to straw, and Sneezewort grants one wish [worth 4] before he falls asleep.
      - If Osgood dies without saying it, Sneezewort spins for ever, and the host blames the party.
    - titles: [The Fear Merchant, Nothing to Be Afraid Of, Brave as Cattle]
      shape: escort
      opening: Some villagers sold their fear to a fairy, Lord Aspen, and have come here to celebrate. Six have died, smiling, of things that any child would run from. Eight are left, and are building a bonfire to walk into. Aspen, who now has all their fear, is shooting at every sound.
      hook: An old man is being dragged down the road by a rope. The other end has just snapped. “My neighbours sold their fear,” he gasps. “They’ve gone in there to play. My daughter’s with them. Herd them out or get it back, I don’t care, but they think fire is interesting.”
      rule: Fear here is a grey syrup in little bottles. Whoever is splashed with one flees from the next thing that they see, for a turn.
      rulings:
      - A splashed villager is sensible for that turn, and can be led. Others may resist [harm 0 resist].
      tick: whenever a villager dies
      solution:
      - The party rounds up eight fearless people at <at hub>, using dares and three bottles of fright.
      - They herd them past every interesting way to die, including the tiger at <at far>.
      - They talk Aspen out from behind his cushions, with the whole flock helping.
      showdown:
        begins: When the party approaches Aspen, the villagers crowd in behind, cheering. His tiger smells him, and follows.
        each-round: Aspen shoots at the loudest thing. One villager strolls up to catch the arrow, unless stopped. The tiger stalks whoever is most afraid.
        won: Somebody must creep up to him, humming, through two quiet rounds. Then the blanket or the moth jar ends the sale.
        lost: Aspen bolts to <at side>, and shoots at humming from then on. The villagers chase him, thinking it a game.
      pieces:
        wendelin:
          who: Old Wendelin
          at: door
          look: A shaking old man, with rope burns on both hands.
          text: He waits <spot>, with three bottles of his own fear.
          wants: his daughter Ilse alive
          manner: Gives the party the bottles. Says that Aspen would cancel the sale if comforted, or if cheated. Faints at anything sudden.
          threat: {rank: 1}
        villagers:
          who: the villagers
          at: hub
          look: Eight beaming people in their best clothes, some of them bleeding.
          text: They are <spot>, juggling axes.
          wants: to see what happens
          manner: Friendly, and try anything dangerous that they see or hear of. They cannot be threatened, but will follow a dare.
          threat: {rank: 1, number: 8}
        tiger:
          who: Aspen’s tiger
          at: far
          look: A green tiger, with moss in its stripes.
          text: It lies <spot>, with one paw on a jam jar.
          wants: something that runs
          manner: Chases whatever is most afraid, and ignores the calm. Kills anyone who pulls its tail, as a villager will.
          threat: {rank: 4}
        aspen:
          who: Lord Aspen
          at: deep
          look: A trembling lord, behind a barricade of cushions.
          text: He crouches <spot>, with an arrow on the string.
          wants: for it to stop
          manner: Shoots at any noise or sudden move. Listens to anyone who comes slowly, unarmed and humming.
          threat: {rank: 3, armour: 1}
          special: His arrows stop the heart [harm 3 endure].
      uses:
      - A crate of four fear bottles teeters <spot>. If it falls, everyone here is splashed.
      - A villager’s ladder stands <spot>, leading up to nothing. A bottle is balanced on top [harm 2 dodge].
      - A fairy boar [threat 3] roots <spot>. Splashed, it would stampede through anything in its way.
      levers:
      - at: side
        text: A child’s comfort blanket hangs <spot>. With it round his shoulders, Aspen would agree to anything.
        snag: Its owner, a fearless girl of five, is using it as a tightrope over scythes [harm 2 dodge]. Get her down first.
        rumour: The smallest of them took her blanket to <where>, though she has no need of it.
      - at: far
        text: The jam jar holds a fear of moths, which one villager kept back. It proves that Aspen was cheated, and voids the sale.
        snag: The tiger smells fear, and so follows the jar. Someone calm must lift it, or someone scared must be bait.
        rumour: One of them did not sell quite everything, and hid the rest at <where>.
      secrets:
      - at: near
        text: Ilse’s packed bag lies <nook>, with a letter. Without her fear, she is at last leaving a husband who beats her.
        out: Before the fear is returned, Ilse asks the party to stop. She is leaving her violent husband, and knows that she will go back. It is all of them or none.
        end: If the fear returns, Ilse goes home to her husband, unless the party takes her with them.
        rumour: Wendelin’s daughter left a bag at <where>, and does not mean to go home.
      steps:
      - text: The villagers hear that there is a tiger, and go to stroke it.
        move: {villagers: far}
      - text: The tiger, sticky with blood, comes after whoever is most afraid. That is Wendelin, or else the party.
        move: {tiger: wendelin}
      - text: The villagers light their bonfire, and invite Aspen. He shoots two of them, and anyone else who moves.
        move: {villagers: deep}
      - text: The rest stroll into the fire, holding hands, to see what it is like.
        move: {villagers: gone}
      gate:
        text: A puddle of spilled fear fills this way. Waders bolt blindly [harm 2 resist].
        ways: Bridge it, soak it up for later, or be carried over by a villager.
      wandering:
      - A fearless blacksmith [threat 3] wants to know what a fight to the death is like.
      - Aspen’s two pages [threat 2], hunting with nets, want more fear for their master to be rid of.
      - A villager rolls past in a barrel of lit fireworks [harm 2 dodge].
      errands:
      - goal: the bill of sale
        lead: A fairy clerk bolted in here, with a ledger.
        text: The clerk hides <spot>, behind nine hair-trigger crossbows [harm 2 dodge]. The bill of sale is in his hat. Burning it returns the fear to whichever villagers are named aloud, and to no others.
      - goal: a bottle of courage
        lead: A hero’s helmet lies outside, with a price ticket on it.
        text: The bottle stands <nook>, and the hero who sold it [threat 3] attacks from behind, weeping. One sip would steady Aspen enough to talk.
      ends:
      - If the fear goes back, the survivors scream for an hour, and then thank the party with Wendelin’s lucky knife [worth 2].
      - If Aspen dies, all that fear gets loose, and the district is haunted by nothing in particular.
