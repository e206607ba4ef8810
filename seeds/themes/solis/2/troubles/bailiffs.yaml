troubles:
  bailiffs:
    about: Someone has come to collect an impossible debt.
    signs:
    - Chalked with a lot number, a milestone waits <spot> to be sold.
    - Hidden <nook> are six teaspoons, which their owner has sworn do not exist.
    - An auctioneer’s hammer lies <nook>. Whatever it strikes twice is very nearly yours.
    - A marriage bed stands <spot>, ticketed for sale, one side worn much deeper.
    - Tethered <spot> is an impounded cow, whose milk is now the court’s.
    - Final demands are bundled <nook>, each in a redder ink than the last.
    - A handcart groans <spot> under three mattresses and a harp.
    - Blank writs, already sealed, have been stowed <nook>. Any name would fit.
    - Someone has labelled <animal> Sundries, and left it <spot>.
    - Stuffed <nook> is a doll, with a note begging them not to look.
    - A broker’s man sleeps <spot>, in legal possession of whatever he is touching.
    - Half a hazel tally stick waits <nook>, notched from end to end.
    - Neighbours gather <spot>, agreeing to bid one penny and thump anyone bidding two.
    - Red tags have been left <nook>. Nothing wearing one can be lifted.
    - The stocks set up <spot> have been repossessed, with their occupant.
    - "Pawn tickets, kept <nook>, tell a story: fiddle, coat, ring, fiddle again."
    spread:
    - Goods were rushed here by night when word of <foe> got about, and nobody dares come back to claim them.
    - Seized goods were stored here until the trouble with <foe>, when the porters cleared out too fast to check the corners.
    - This place was once offered as security in the affair that now troubles <want>, so everything inside has a price chalked on it.
    - Valuers went through this place just before the trouble with <foe>, and left behind whatever they could not spell.
    - A sale was under way here when somebody mentioned <foe>, and the bidders scattered, abandoning their bargains.
    - Debtors believe that no writ runs here. When the trouble reached <want> they crept in, bent double under the family silver, and left upright.
    wandering:
    - Two porters carry off a sofa, with its owner knitting grimly on top.
    - A valuer walks round you, peers at your teeth and names a hurtful figure.
    - Wearing all seven of her dresses, a debtor waddles towards the border.
    - A moneylender offers you ten crowns now, and hums when asked about later.
    plots:
    - titles: [All That Grows From It, The Famine Loan, Seed Corn]
      avoid: [bathhouse, catacombs, glasshouse, hollow-tree, library, mint, observatory, playhouse]
      shape: two-factions
      opening: In the famine, a village borrowed grain, pledging all that grew from it. They fed it to their children. Bailiff Quillon has seized twelve, and halted here to weigh them. Their parents, led by Nkechi, mean to attack his wagoners, and will be slaughtered. He would accept proof of fraud, or a lawful substitute.
      hook: Wagoners drag a runaway boy from beside your fire. “Don’t eat anything they offer!” he shouts. Now he is in there with eleven other children, being collected for a debt. Their parents are sharpening scythes, and will be killed unless you get the children out first.
      rule: Whoever eats your food cannot strike you or bar your way, until they repay you with food.
      rulings:
      - One mouthful is enough, even by trickery, and binds beasts too. It protects only the giver.
      - Throwing food into an open mouth needs a successful attack. Quillon never swallows.
      - To repay, put any food in the giver’s hand.
      tick: after any fight
      solution:
      - The party hears the parents at <at near>, and trades mouthfuls with the wagoners at <at hub>.
      - Quillon, at <at deep>, states his terms. They tackle the miller, and gather keepsakes.
      - They haggle for twelve children, then feed the Famine.
      showdown:
        begins: When the party brings Nkechi to parley, Quillon opens his book. She demands all twelve children. He demands payment, but would take it in another form.
        each-round: Quillon weighs one offer. If it is worthless, he takes his costs by touching the speaker [harm 3 endure]. A wagoner whips anyone who protests.
        won: "Free all twelve. Each of these frees four: the miller’s fraud, the keepsakes, and Nkechi’s offer to serve the lenders for life."
        lost: After three worthless offers, Quillon closes the book, and takes any child not paid for. Their parents charge, and die.
        after: The settled book lets out the Famine [threat 4], which hunts the children and ignores weapons. It leaves once each child has fed it. There is food at <at hub>.
      pieces:
        want:
          who: Nkechi’s villagers
          at: near
          look: Eight thin people with scythes. Their leader holds a small shoe.
          text: They kneel <spot>, sharpening.
          wants: their children back tonight
          manner: Nkechi explains the rule, suspects the miller, and mentions the keepsakes. If the party joins them, they await its signal. They attack anyone who takes Quillon’s side.
          threat: {rank: 1, number: 8}
        wagoners:
          who: the wagoners
          at: hub
          look: Five broad men with whips and cleavers, and rumbling stomachs.
          text: They sit <spot>, offering sugared almonds to all comers.
          wants: a hot dinner, and no trouble
          manner: Whoever eats cannot fight them, and is marched off. They attack anyone else who tries to pass. Forbidden to accept food, they steal anything hot.
          threat: {rank: 3, number: 5, armour: 1}
        foe:
          who: Bailiff Quillon
          at: deep
          look: A gaunt man with a steelyard. Twelve labelled children are roped behind him.
          text: He weighs the children <spot>, and warms the hook first.
          wants: the account closed correctly
          manner: Wants proof of fraud, or anything else that grew from the grain. Touches whoever attacks him or meddles with the rope. Nobody else can untie it.
          threat: {rank: 4, armour: 1}
          special: His touch starves a body in moments [harm 3 endure].
      uses:
      - A pot of stew simmers <spot>, with a wagoner’s name on it. Whoever tastes it is in his debt.
      - A starving mastiff [threat 3] is chained <spot>, on top of a cash box [worth 2]. It snaps at empty hands.
      - A peashooter and a bag of currants lie <nook>. A good shot can feed anyone who is shouting.
      levers:
      - at: far
        text: The miller [threat 2] hides <spot>, with the measure used for the loan. It has a false bottom. With his confession, it frees four children.
        snag: He confesses only once Nkechi has eaten his bread, and so cannot strike him.
        rumour: The miller took something wooden to <where>, and has given up going to church.
      - at: side
        text: The mothers have hidden keepsakes <nook>, of cut hair and milk teeth. These grew from the grain too, and free four children.
        snag: They weigh a pound short. Add the villagers’ hair, or rig the scale.
        rumour: The mothers carried something to <where>, folded in their aprons.
      secrets:
      - at: door
        text: A farmer sits <spot>, sewing twelve nightshirts. Her village lent the grain, and its own children died for want of it. Quillon promised them these to love.
        out: Untying the children, Quillon says that the lenders starved their own to make this loan. Will the party have the twelve fostered there half of each year, or give the lenders nothing?
        when: after
        end: If the children are fostered half of each year, both villages grumble and survive. If the lenders get nothing, they never lend again, and famine returns.
        rumour: A stranger at <where> is sewing little nightshirts, and will not meet your eye.
      steps:
      - text: A level voice reads out children’s names, with their weights. The villagers creep to <at side>, to lie in wait.
        move: {want: side}
      - text: The wagoners raid the party, to seize every crumb that they carry. They use cleavers on anyone who holds on, then return to their post.
      - text: Quillon leads the children to his wagoners. The villagers charge, unless awaiting a signal, and three fall. Both sides shout for the party.
        move: {foe: hub, want: hub}
      - text: The wagons leave full. The villagers who can still walk follow them, a long way behind.
        move: {foe: gone, wagoners: gone, want: gone}
      gate:
        text: Quillon’s two draught oxen [threat 3] are tethered across this way, muzzled, and trained to crush trespassers.
        ways: Slip a muzzle and feed them, cut the tether and stand clear, or crawl beneath them.
      wandering:
      - Two outriders [threat 2 armour 1] decide that the smallest of the party is on the list.
      - Famine rats [threat 2] pour over the party’s packs. Once they have eaten, they cannot bite the owner.
      - A girl who slipped the rope begs the party to swear that she was born after the famine.
      errands:
      - goal: the last of the grain
        lead: A line of wheat, self-sown, leads in.
        text: One spilled handful of the loan has grown into a patch of wheat <spot>, guarded by a scarecrow with a sickle [threat 3]. It grew from the grain, so its harvest frees four children.
      - goal: the bailiff’s own debt
        lead: An old woman’s clog marks go in, beside the track of a soup pot.
        text: A hermit sits <spot>, behind a deadfall [harm 2 dodge]. She fed Quillon when he was a starving boy, and was never repaid. He cannot touch her or bar her way. She must be carried, and complains.
      ends:
      - If the children are freed, the village has nothing to give but dinner, for life. Nobody there will ever raise a hand to the party.
      - If the wagons leave, the children are kindly raised forty miles away, under other names. Nkechi keeps the shoe.
    - titles: [Served by Hand, The Count Is Not In, Six Years of Shirts]
      avoid: [bathhouse, sea-caves]
      scale: place
      shape: escort
      opening: Count Belisario owes eighty laundresses six years’ wages, and is lying low here with his household. Unless he willingly takes the writ by midnight, and a bailiff lives to swear it, the debt lapses. He has skewered five bailiffs. The last one left is Under-Bailiff Idunn. It is her first day.
      hook: Eighty laundresses have your best clothes, and you will get them back when Count Belisario takes their writ in his own hand. They want their young bailiff brought to him by midnight, and back unpunctured. They lend you a bucket of their starch. “Mind,” says one. “It sets.”
      rule: Cloth splashed with the laundresses’ starch sets as hard as steel, until it is wetted.
      rulings:
      - A successful attack with it traps someone in their clothes. The bucket holds enough for the evening.
      - Starched at leisure, a shirt is plate armour and a sheet is a bridge.
      - The Count and his valets wear starched shirts as armour. Fresh starch traps them only after a soaking.
      tick: whenever anyone says “writ” near the Count’s people
      solution:
      - The party collects Idunn at <at door>, starches her, and bluffs past the valets at <at hub>.
      - They disguise the writ, with a duchess’s envelope from <at side> or a glove from <at far>.
      - Idunn serves the Count, and runs for her life. Then they collect his jewels.
      showdown:
        begins: When the Count takes the writ, Idunn announces her name and office. He finishes his muffin, draws, and gives chase.
        each-round: "Play one trouble: valets throwing wine, spilled soap [harm 1 dodge], then flying flat irons [harm 2 dodge]. If one holds the party up, the Count lunges at the hindmost."
        won: Get Idunn to <at door> alive. The laundresses are waiting there.
        lost: If he gets past her escort, Idunn is his sixth bailiff. He denies everything, and the debt lapses.
        after: The laundresses soak the Count, and starch him in mid-lunge. His jewels would pay them, but six tailors [threat 2] are sharing those out at <at hub>. Get them back. He makes a fair battering ram.
      pieces:
        want:
          who: Under-Bailiff Idunn
          at: door
          look: A girl in a dead man’s hat, reading a manual.
          text: She trembles <spot>, clutching the writ.
          wants: to have a second day
          manner: Follows the party. Knows that the Count never refuses a love letter or a challenge. Announces her name and office to everyone, unless somebody stops her.
        valets:
          who: the valets
          at: hub
          look: Five sneering men in gleaming shirts, with flat irons and wine jugs.
          text: They stand in line <spot>, saying that the Count is not in.
          wants: nothing legal to get past
          manner: They admit seconds and go-betweens, after a search, and attack anyone with a writ or a bailiff’s hat. Told of the debt, they say, “Join the queue.”
          threat: {rank: 2, number: 5, armour: 2}
          special: Their wine undoes starch. Soaked, they lose their own armour.
        foe:
          who: Count Belisario
          at: deep
          look: A dazzling man in a ruff a yard wide, with a razor edge.
          text: He lounges <spot>, toasting a muffin on his rapier.
          wants: to stay unserved until midnight
          manner: Charming to visitors, but attacks at any mention of the law. Refuses papers, but takes a violet envelope or a thrown glove. Dodges any water less than a tubful.
          threat: {rank: 4, armour: 2}
          special: His lunge goes for the heart [harm 3 dodge]. Wetted, he has no armour.
      uses:
      - A hamper of sheets and stockings stands <spot>. Starched, they would make ladders, shields, crowbars or a small boat.
      - Starched handkerchiefs hang <spot>, at neck height, edge on [harm 2 dodge]. Dampened and gathered, they can be thrown later.
      - A laundress stands <spot>, trapped in her own starched skirts. Freed with water, she brings her bat [threat 2].
      levers:
      - at: side
        text: A jilted duchess has tracked him here, and sits <spot>, burning violet envelopes. If she addresses one, he will snatch it, writ and all.
        snag: She has sworn never to write to him again. Promise her his moustache, or make her angry enough to need a postscript.
        rumour: A veiled lady went to <where> and swore off men, loudly and by name.
      - at: far
        text: The fifth bailiff lies dead <spot>, holding a duellist’s glove with room for a folded writ. Fling it down, and the Count will pick it up.
        snag: The Count’s leopard [threat 3] is lying on him. The challenger needs a title, which the duchess could lend.
        rumour: The fifth bailiff had a clever idea, and got as far as <where> with it.
      secrets:
      - at: near
        text: The Count’s old nurse darns <spot>. She guaranteed his debts without reading them. Once he is served, her cottage is seized first.
        out: Idunn reads the back of the writ. The cottage of the Count’s old nurse is seized first. Does the party redeem it with their reward, or keep the money?
        when: after
        end: If the party pays, the nurse keeps her cottage, and scolds them for bullying the Count. Otherwise she goes to the poorhouse.
        rumour: An old woman at <where> says that he was always a good boy, underneath.
      steps:
      - text: Far off, eighty laundry bats begin beating time. The valets go on patrol, and throw flat irons at any callers [harm 1 dodge].
        move: {valets: far}
      - text: The valets hunt down Idunn, wherever she is. They throw wine over her escort, and follow it with flat irons.
        move: {valets: want}
      - text: A cork pops. The valets rejoin the Count, who is celebrating early, and offers to fight anyone in a hat.
        move: {valets: foe}
      - text: Midnight voids the debt. The Count leaves for the coast with his valets, having sent out his shirts.
        move: {foe: gone, valets: gone}
      gate:
        text: A starched tablecloth is wedged across this way like a steel shutter, its lace edges razor sharp [harm 2 dodge].
        ways: Soak it, pad the edges and climb over, or knock and claim to be delivering wine.
      wandering:
      - The Count’s fencing master [threat 3] demands to see everybody’s papers, and skewers them.
      - Two tailors [threat 2], also unpaid, try to steal the bucket and get to the Count first.
      - A perforated bailiff, on a stretcher, warns that the Count is left-handed and dreads a wet collar.
      errands:
      - goal: the Count’s last clean shirt
        lead: A coat hanger lies beside it, with a coronet on the hook.
        text: The Count’s last clean shirt hangs <spot>, among starched cravats set like spikes [harm 2 dodge]. He will accept it from anyone, without looking in the pocket, and will not risk a fight near it.
      - goal: the Count’s hidden money
        lead: Deep wheel ruts go in, from the night that he declared himself penniless.
        text: Two footmen [threat 2 armour 2] guard a pillowcase <spot>, starched shut. It holds the Count’s winnings [worth 3]. Declared to the court, they would pay enough of the debt to spare any guarantor.
      ends:
      - If the Count is served and Idunn lives, the laundresses are paid, and the party is due a tenth [worth 3]. Their clothes come back beautifully ironed.
      - If the debt lapses, eighty women lose their homes. The party’s clothes come back starched, in humiliating positions.
    - titles: [Goods and Chatter, The Last Hundred Words, Sold by the Syllable]
      avoid: [abbey]
      scale: place
      shape: heist
      opening: A dead poet pawned his village’s language. The bailiff, Madame Sauvage, has hired this place to auction it tonight, in boxes. His widow Eilidh has a hundred words left. Burning the pawn ticket outside would free the language, but Sauvage wears it in her hat, which she takes off to hear stories.
      hook: You asked the way in the village, and a bailiff confiscated your names, as words in local use. You cannot now remember them. The whole language has gone in there, in boxes, to be sold tonight. You pick up two that fell off the cart, labelled UP and SLIPPERY.
      rule: Open a boxed word, and it comes true for one thing that you point at, until the scene ends.
      rulings:
      - UP hoists someone out of reach. SLIPPERY makes them drop everything. The unwilling may resist [harm 0 resist].
      - Each box works once. The cart holds ASLEEP, STICKY, LOUD, BACKWARDS, COLD and GOOSE.
      - No pawned word works on Sauvage or her hat.
      tick: whenever Sauvage sees a box opened
      solution:
      - The party meets the scholar at <at door>. Eilidh mimes the job at <at near>.
      - They pilfer words from the packers at <at hub>, and recruit the storyteller and the twins.
      - They rob Sauvage’s hat, then win back their names.
      showdown:
        begins: The theft starts when Sauvage takes off her hat to hear a story, wherever she is. She leaves it beside her.
        each-round: She confiscates one word that a player has just said. If anyone repeats it, she looks round, and opens DROWN at whoever is nearest the hat.
        won: Swap the ticket for any other paper while she listens, and carry it out by <at door>.
        lost: If she sees the ticket taken, she boxes the thief’s voice for good. The hat stays on all night.
        after: Rival bidders [threat 2] have each bought one of the party’s names, and are wearing them at <at hub>. Beat each, or trick them into answering to anything else, and that name flies home.
      pieces:
        want:
          who: Widow Eilidh
          at: near
          look: A woman in black, counting on her fingers before she speaks.
          text: She sits <spot>, practising gestures.
          wants: enough words to grieve in
          manner: Each word that she says is gone, so she mimes. She conveys that the ticket is in the hat, and points out the storyteller and the twins.
        packers:
          who: the packers
          at: hub
          look: Four aproned heavies with claw hammers, beside a handcart of small boxes.
          text: They are nailing down the past tense <spot>.
          wants: no breakages
          manner: They pass anyone who claims to be a bidder, and attack whoever touches the cart. They cannot read, and duck when any box is opened.
          threat: {rank: 3, number: 4}
          special: One opens STICKY if they are losing.
        foe:
          who: Madame Sauvage
          at: deep
          look: A tiny woman with sugar tongs. A ticket sticks from her hatband.
          text: She sorts nouns <spot>, by weight.
          wants: payment in full
          manner: Answers every plea with the amount owing, and attacks thieves. While she wears her hat, no force shifts it or the ticket. Cannot resist a story.
          threat: {rank: 4}
          special: "Each round she opens a fresh box: STOP, which costs a round [harm 0 resist], or DROWN [harm 3 endure]."
      uses:
      - Two boxes have been dropped <nook>. SMALL makes anything mouse-sized, and ELSEWHERE sends it to <at door>.
      - A cracked box labelled WOLF growls <spot>. Unless it is tied shut, it bursts on the next passer-by, who becomes one [threat 3].
      - A box labelled SORRY lies <nook>, never used. Under it is one with no label, which holds ALIGHT [harm 2 dodge].
      levers:
      - at: side
        text: A storyteller sits <spot>, dumbstruck. While she tells a tale, Sauvage listens with her eyes shut, and misses the first repeated word.
        snag: She needs three words from the packers’ cart, and each comes true on one of the party as she tells it.
        rumour: Children wait at <where> around a woman who has stopped halfway through a giant.
      - at: far
        text: Twin girls chatter <spot>, in a language that they made up. The packers would leave everything else to box it.
        snag: They would never have a secret again. They agree once the players invent five words of another.
        rumour: Two little girls at <where> are chattering as though nothing had happened.
      secrets:
      - at: door
        text: A scholar waits <spot>, to buy the boxes and preserve them for ever. Only forty people speak the language. Freed, it will die in two generations.
        out: The scholar runs up, begging for the ticket. He would keep every word for ever. Freed, the language dies with the twins. Does the party burn it, or give it to him?
        when: after
        end: If the scholar gets the ticket, the language is perfect, and silent. If it goes home, it lasts sixty years, or longer if the party learns it.
        rumour: A foreigner at <where> is weeping for joy over a borrowed verb.
      steps:
      - text: The packers wheel their cart to Eilidh, and take half of what she has left. Nobody can think of the word for any colour.
        move: {packers: near}
      - text: Sauvage comes to check the cart, and finds it short. She sends the word BITE after the party, and their own boots obey [harm 2 dodge].
        move: {foe: packers}
      - text: Sauvage and the packers gather at the entrance for the sale. They search everyone there, with hammers.
        move: {foe: door, packers: door}
      - text: The lot is sold and carted off, with the party’s names in it. Eilidh has one word left, and saves it.
        move: {foe: gone, packers: gone}
      gate:
        text: The word NO has been nailed across this way. It flings back whoever walks at it [harm 1 endure].
        ways: Open any boxed word at it, add a W, or ask it whether it minds your passing.
      wandering:
      - The word HUNGRY has escaped, and got into a sheep [threat 3].
      - Two rival bidders [threat 2] with butterfly nets mug the party for their boxes.
      - A packer’s boy trips, and the word TALL bursts at somebody’s feet.
      errands:
      - goal: the poet’s unpublished poem
        lead: Crumpled drafts lead in, each worse than the last.
        text: The poet’s other wife sits <spot> with a fowling piece [harm 2 dodge]. He pawned the language to keep her. She has his last poem, whose coinages would pay the debt, and wants only to be introduced to Eilidh.
      - goal: the village’s swear words
        lead: The air beside it is faintly blue.
        text: A smoking chest stands <spot>, put aside as too dangerous to ship. It scorches bare hands [harm 1 endure], and holds one boxed oath, which was never pawned. It knocks off every hat in sight, even Sauvage’s.
      ends:
      - If the words go home, the village talks all night. Eilidh gives the party the word that calls lost people home [worth 3].
      - If the sale goes through, whole families can only point. The party must take new names, or buy back their own.
