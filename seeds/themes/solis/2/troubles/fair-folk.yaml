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
      avoid: [library, lighthouse]
      opening: Twelve years ago Lady Hemlock swapped Maire’s baby for a wooden changeling, and Maire loved it. Tonight Hemlock will give back the human boy, Finn, and burn the changeling, Peg. Maire wants both. Hemlock has brought her court here for the ceremony. She cannot refuse a wager, and hardly looks at Peg.
      hook: A woman with a poker stops you on the road. “They are giving me back my son tonight,” she says, “and burning the one I raised. I want both. I have a house and a loom, and about thirty years left. Take whichever you like, only come.”
      rule: Fairy things are leaves and sticks, and a touch of cold iron turns them back.
      rulings:
      - Pokers and nails are cold iron. Weapons are steel, and do not count.
      - It strips a knight of armour and stag, and cures anyone bewitched or turned into a hare.
      - It does nothing to Hemlock, Peg or the pyre.
      tick: if anyone eats fairy food
      solution:
      - The party borrows Maire’s poker at <at door>, and sings or jousts past the knights at <at hub>.
      - They sober a priest, or brave the briars for honest dice.
      - They steal Peg from under Hemlock’s nose, and then from a third mother.
      showdown:
        begins: When the party joins Hemlock at her pyre, she asks to be amused until it is time to light it.
        each-round: Unless offered a new wager or entertainment, she turns someone into a hare, and glances at the boys. Any noise brings a knight’s lance.
        won: Leave her something else to burn, and get both boys to <at door> unnoticed. A log in Peg’s clothes fools one glance.
        lost: She calls Peg back, and burns him. Maire takes Finn home, and cannot look at him.
        after: The apple tree that Peg was cut from [threat 4] arrives to claim him, and plants him at <at far>. It is real, and ignores iron. Dig him up under its blows, or shield Maire while she argues, mother to mother.
      pieces:
        maire:
          who: Maire
          at: door
          look: A broad woman in an apron, gripping an iron poker.
          text: She stands <spot>, afraid to go on alone.
          wants: both her sons
          manner: Explains that iron undoes fairy things, and that Hemlock loves a wager. Follows the party.
          threat: {rank: 2}
        knights:
          who: the thorn knights
          at: hub
          look: Four beautiful riders, in armour like beetles’ wings.
          text: They sit <spot>, on white stags.
          wants: some sport
          manner: Demand a song or a joust from all who pass, and attack anyone who offers neither.
          threat: {rank: 3, number: 4, armour: 2}
        hemlock:
          who: Lady Hemlock
          at: deep
          look: A smiling lady, a little too tall, with a tinderbox.
          text: She sits <spot>, beside a neatly laid pyre.
          wants: the books balanced
          manner: Gracious until crossed. Accepts any wager, and soon tires of winning. If she sees Peg gone, she calls him back by magic.
          threat: {rank: 4}
          special: She turns objectors into hares [harm 0 resist].
        boys:
          who: the boys
          at: deep
          look: Two boys of twelve, one with a grain to his skin.
          text: They are tied together with ivy, and have made friends.
          wants: not to be parted
          manner: Peg burns like any wood. Finn knows about the priest and the dice.
          threat: {rank: 0, number: 2}
      uses:
      - A banquet is laid <spot>. It is toadstools [harm 2 endure], as iron shows.
      - A chest of fairy gold stands <spot>. It is leaves, but fairies accept it as a stake.
      - A dragon [threat 4] sleeps <spot>, beside a bag of horseshoe nails. It is a glamoured log.
      levers:
      - at: side
        text: Father Oru lies <spot>, with holy water. After one whispered christening, Hemlock could not call Peg back.
        snag: He is bewitched, and believes that he is a salmon. Cured, he still leaps.
        rumour: A priest went in to protest, and was last heard singing at <where>.
      - at: far
        text: Iron dice hang <spot>, in a cage of briars. Hemlock always loses with them, and is too fascinated to glance round.
        snag: The briars strike [harm 3 dodge], and are real.
        rumour: Lady Hemlock has never won with the dice at <where>.
      secrets:
      - at: near
        text: A midwife’s note lies <nook>. The baby was dying, and Maire asked for the swap. Outside fairyland, Finn has a week.
        out: Hemlock’s voice follows them, mentioning that Finn will die in a week outside her realm. Take him home, or leave him alive with the fairies?
        when: after
        end: If Finn goes home, he has seven happy days. If he stays, Peg carries letters between them, every May.
        rumour: The midwife left something at <where> that she never dared to say.
      steps:
      - text: The knights ride to <at near>, attacking anyone who carries iron.
        move: {knights: near}
      - text: Hemlock has the pyre carried to <at hub>, and leads the boys there.
        move: {hemlock: hub, boys: hub}
      - text: Maire charges in, and is turned into a hare. The knights chase her, through anyone.
        move: {maire: hub, knights: hub}
      - text: The exchange is made. Something small burns, smelling of applewood.
        move: {hemlock: gone, knights: gone}
      gate:
        text: A chasm full of stars cuts this way. It is a glamour, but the fall feels real [harm 2 resist].
        ways: Throw iron in, cross blindfold, or follow a hare.
      wandering:
      - Three redcaps [threat 2] want to dip their hats in somebody.
      - A fiddler [threat 1] strikes up, and listeners dance until they bleed [harm 1 resist].
      - A black dog [threat 3] bars the way. It is a glamoured bush.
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
      opening: Thirty years ago the fairy Sneezewort promised to spin gold until Miller Osgood said “Enough”. Osgood never has. He has hidden the fairy here, behind mastiffs and hired guards. Tonight the fairy host arrives to blight the county. Osgood must be got to say the word, and knows it.
      hook: Every blade of grass along the road has turned to face you. A very small herald rides up on a weasel. His cousin is held to a bargain in there, he says, until a miller says “Enough”. You have until the host arrives. Then nothing will grow in this county again.
      rule: Anything fed to one of Sneezewort’s spindles comes out as gold thread.
      rulings:
      - Sneezewort lends a spindle to anybody. It eats a rope or a coat in a round.
      - Pressed on a foe, it eats their armour [harm 1 dodge].
      - It cannot eat stone. Its thread is as strong as chain.
      tick: if Osgood is threatened with a weapon
      solution:
      - The party meets Posy at <at near>, and gets round the mastiffs at <at hub>.
      - They borrow a spindle at <at far>, and get the guards to desert.
      - They pester the miller through his synonyms, then save Sneezewort from his work.
      showdown:
        begins: When the party starts pestering Osgood, at <at deep>, he climbs his heap of gold, and whistles for the mastiffs.
        each-round: Osgood fires at one pest, but never Posy. The mastiffs bite the others.
        won: Exasperate him in three different ways, such as Posy’s tune, the gravy or unravelling his coat. He cries “Sufficient”, then “Plenty”, then “Enough”.
        lost: If the party retreats, he bites off his tongue. The word is never said, and the county withers.
        after: Sneezewort falls asleep at <at far>, and four spindles [threat 2] start spinning him, beard first. They chase any loose cloth. Cut him free, and show him alive to the fairy host at <at door>.
      pieces:
        sneezewort:
          who: Sneezewort
          at: far
          look: A tiny man, worn almost transparent, among whirring spindles.
          text: He spins <spot>, and cannot get up.
          wants: to stop
          manner: Says that Osgood forgets himself when pestered, but never rises to the same thing twice. Promises one wish for his freedom.
        mastiffs:
          who: the mastiffs
          at: hub
          look: Three mastiffs, with gold teeth and long leashes.
          text: They are tethered <spot>.
          wants: meat
          manner: Attack anyone who brings neither Posy nor meat.
          threat: {rank: 3, number: 3}
        guards:
          who: Osgood’s guards
          at: side
          look: Five men, stooping under solid gold armour.
          text: They are eating <spot>, with a ladle that never empties.
          wants: their wages, in anything but gold
          manner: Throw out strangers, but are too heavy to run. They desert if rid of their armour.
          threat: {rank: 2, number: 5, armour: 2}
        osgood:
          who: Miller Osgood
          at: deep
          look: A thin man in a heap of gold, with a blunderbuss.
          text: He is counting <spot>.
          wants: more
          manner: Shoots anyone who threatens him or tries word games. Being pestered is what gets the word from him.
          threat: {rank: 3, armour: 1}
          special: The blunderbuss is loaded with coins [harm 3 dodge].
      uses:
      - A loose spindle whirls <spot>, snatching at hems [harm 1 dodge].
      - A tower of gold bobbins [worth 3] leans <spot>. Taking any brings the rest down [harm 2 dodge].
      - A bale of straw lies <spot>, enough for a hundred feet of thread.
      levers:
      - at: near
        text: Osgood’s granddaughter Posy, aged four, plays <spot> with <horn>. One tune from her exasperates him.
        snag: She is afraid of him, and comes only if Sneezewort says that she may.
        rumour: The one person Osgood shouts at is playing at <where>.
      - at: side
        text: The guards’ ladle pours gravy until the diner cries “Enough”. If they desert, they hand it over. One serving exasperates Osgood.
        snag: Whoever serves him must stand in the scalding flood [harm 1 endure].
        rumour: The guards at <where> have had gravy with everything for years.
      secrets:
      - at: door
        text: A nun’s account book lies <nook>. Osgood’s gold pays for her hospital, and all of it turns to straw when the bargain ends.
        out: Osgood’s gold turns to straw, and a nun runs in, for it paid for her hospital. Spend Sneezewort’s one wish on her ninety patients, or keep it?
        when: after
        end: If the nun gets the wish, her hospital stands. If not, ninety patients are turned out.
        rumour: A nun calls at <where> every week, and leaves with a heavy bag.
      steps:
      - text: The guards go to make Sneezewort spin faster, and beat anyone found with him.
        move: {guards: far}
      - text: Osgood hears of strangers, and looses the mastiffs. They run to <at door>, attacking anyone on the way.
        move: {mastiffs: door}
      - text: The host’s outriders shoot at everyone in sight [harm 2 dodge]. The guards fall back to Osgood.
        move: {guards: deep}
      - text: Sneezewort dies at his work, and the host takes his body home. Nothing in the county sprouts again.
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
      - If Osgood says it, the host rides home, and Sneezewort’s wish [worth 4] comes true at dawn.
      - If Osgood dies without saying it, Sneezewort spins for ever, and the host blames the party.
    - titles: [The Fear Merchant, Nothing to Be Afraid Of, Brave as Cattle]
      shape: escort
      opening: Some villagers sold their fear to a fairy, Lord Aspen, and have come here looking for dangerous things to try. Six have died, smiling, of things that any child would run from. The rest are building a bonfire to walk into. Aspen, who now has all their fear, is shooting at every sound.
      hook: An old man is being dragged down the road by a rope. The other end has just snapped. “My neighbours sold their fear,” he gasps. “They’ve gone in there to play. My daughter’s with them. Herd them out or get it back, I don’t care, but they think fire is interesting.”
      rule: Whoever is splashed with bottled fear runs from the nearest danger, into the next room.
      rulings:
      - Foes may resist [harm 0 resist]. Villagers never do.
      - One bottle splashes a whole group.
      - The tiger chases whoever was last splashed. Splashing does nothing to Aspen.
      tick: whenever a villager dies
      solution:
      - The party gets fear from Wendelin, at <at door>, and meets the villagers at <at hub>.
      - They frighten the tiger, fetch the blanket, and coax Aspen from his cushions.
      - They herd everyone out alive, then stop a bonfire.
      showdown:
        begins: When Aspen creeps out of <at deep>, the villagers run up to make a procession of it.
        each-round: Aspen shoots at the loudest person. In each room a villager juggles axes, leaps from a height or pulls the tiger’s tail, and dies unless stopped [harm 2 dodge].
        won: Bring Aspen and at least four villagers to <at door>, where the sale can be undone.
        lost: Aspen dies of fright. The sale stands for ever, and the survivors go to light their bonfire.
        after: Aspen, unburdened, has no fear at all. He lights the bonfire at <at hub>, and strolls towards it [harm 2 dodge] with a child on his shoulders, duelling objectors. Get her down.
      pieces:
        wendelin:
          who: Old Wendelin
          at: door
          look: A shaking old man, with rope burns on both hands.
          text: He waits <spot>, bottling his own fear.
          wants: his daughter Ilse alive
          manner: Gives everyone two bottles, and has no more. Says that Aspen must be brought here, where the sale was made, to undo it.
          threat: {rank: 1}
        villagers:
          who: the villagers
          at: hub
          look: Eight beaming people in their best clothes, some of them bleeding.
          text: They are <spot>, juggling axes.
          wants: to see what happens
          manner: Try anything dangerous that they see. They ignore threats, but follow any dare.
          threat: {rank: 1, number: 8}
        tiger:
          who: Aspen’s tiger
          at: far
          look: A green tiger, with moss in its stripes.
          text: It lies <spot>, with one paw on a jam jar.
          wants: something that runs
          manner: Ignores the calm. Mauls anyone who touches its jar or its tail, as a villager will.
          threat: {rank: 4}
        aspen:
          who: Lord Aspen
          at: deep
          look: A trembling lord, behind a barricade of cushions.
          text: He crouches <spot>, with an arrow on the string.
          wants: for it to stop
          manner: Shoots at any noise but humming. Follows anyone who promises to go in front.
          threat: {rank: 3, armour: 1}
          special: His arrows stop the heart [harm 3 endure].
      uses:
      - A crate of four fear bottles teeters <spot>. If it falls, everyone here is splashed.
      - A villager’s ladder stands <spot>, with a bottle of fear on top. It topples under a climber [harm 2 dodge].
      - A fairy boar [threat 3] roots <spot>. Splashed, it bolts, flattening anything in its way.
      levers:
      - at: side
        text: A child’s comfort blanket hangs <spot>. Aspen would drop his bow to hold it.
        snag: Its owner, a fearless girl of five, is using it as a tightrope over scythes [harm 2 dodge]. Get her down first.
        rumour: The smallest of them took her blanket to <where>, though she has no need of it.
      - at: far
        text: The jam jar holds a fear of moths, which one villager kept back. Splashed with it, the tiger hides all evening.
        snag: The tiger must be lured off the jar, by somebody who has been splashed.
        rumour: One of them did not sell quite everything, and hid the rest at <where>.
      secrets:
      - at: near
        text: Ilse’s packed bag lies <nook>, with a letter. Without her fear, she is at last leaving a husband who beats her.
        out: Ilse is leaving a violent husband, and with her fear would go back. Aspen has bottled everybody’s together. Return it to the villagers, or pour it away?
        when: after
        end: If the fear returns, Ilse goes home to her husband. If not, she goes free, and the village buries somebody every month.
        rumour: Wendelin’s daughter left a bag at <where>, and does not mean to go home.
      steps:
      - text: The villagers hear that there is a tiger, and go to stroke it.
        move: {villagers: far}
      - text: The tiger smells the bottles, and goes to stalk Wendelin.
        move: {tiger: wendelin}
      - text: The villagers go to invite Aspen to their bonfire. He shoots two of them, and anyone else who moves.
        move: {villagers: deep}
      - text: The rest stroll into the fire, holding hands, to see what it is like.
        move: {villagers: gone}
      gate:
        text: A puddle of spilled fear fills this way. Waders bolt blindly [harm 2 resist].
        ways: Bridge it, soak it up for later, or be carried over by a villager.
      wandering:
      - A fearless blacksmith [threat 3] wants to know what a fight to the death is like.
      - Aspen’s two pages [threat 2] net anyone who might take their master’s fear off him.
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
