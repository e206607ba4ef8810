troubles:
  devil:
    signs:
    - Scorched prints show <spot>, one smart shoe and one hoof.
    - A pen waits <nook>. Its nib turns towards your nearest vein.
    - A crossroads has been installed <spot>, four feet each way.
    - Gold is heaped <nook>, turning into dead leaves from the bottom up.
    - Small print has escaped, and is swarming <nook> like ants.
    - A fiddler sits <spot>, playing superbly and crying.
    - A case of sample souls is stowed <nook>, graded by shade.
    - Two chairs face each other <spot>. One is scorched, the other damp.
    - The exact thing you wanted as a child stands <spot>, price on application.
    - A black goat lies <spot>, available as a witness.
    - Someone has hidden a horn file <nook>, and a very tall hat.
    - Salt makes a ring <spot>, complete but for an inch.
    - A calling card has been left <nook>. It says that you have met.
    - A guardian angel sits <spot>, laid off, feeding crumbs to <animal>.
    - Toasting <spot>, over no fire, is a muffin on a very large fork.
    - A lawyer’s opinion, filed <nook>, consists of the word Pray.
    spread:
    - The bargain behind all the trouble for <want> was first drafted here, and the scorch marks have never come out.
    - This place has smelled of struck matches ever since <foe> went by, and everything in it seems to be on offer.
    - A devil lodged here while the business with <foe> was brewing, and like all salesmen left samples about.
    - People who signed things met here to compare copies, until somebody named <foe> and they all left without their coats.
    - Owing to a slip in the contract, this place belongs to neither party, so <foe> has no say over what is kept here.
    - This place was staked in a side bet about <want>, and imps have been through, tying labels on the best pieces.
    wandering:
    - An imp offers you a sandwich, for a very small corner of your soul.
    - A man with no shadow keeps close behind you, borrowing yours.
    - A beautiful youth of ninety asks anxiously for today’s date.
    - Two nuns with a magnifying glass are hunting for loopholes.
    plots:
    - titles: [Until She Is Satisfied, Fifty Years of Spoons, You Missed a Bit]
      avoid: [glacier, hollow-tree, marsh, skerries, watermill]
      opening: A devil contracted to serve Auntie Philomena until she was satisfied. Fifty years on she is not, and Hell is tunnelling up here to fetch him.
      clock:
      - Everything underfoot grows warm, and picks clink far below.
      - Smoke leaks up everywhere, with a sound of marching.
      - Hell breaks through, and decides to keep the opening.
      want:
        who: Malphas
        text: Malphas, the devil, polishes spoons <spot>, horns worn to stubs. He offers a wish, with no catch, for one word of approval from <foe>.
      foe:
        who: Auntie Philomena
        text: Auntie Philomena inspects for dust <spot>. The contract makes anyone she criticises her servant too. Spite for others can startle her into praise.
      levers:
      - text: Philomena’s sister Concepta sits <spot>, visiting. Get her to sneer at the devil’s housework, and <foe> will declare it perfect.
        rumour: A second old lady has arrived at <where>, and is running a finger along things.
      - text: A hated neighbour’s prize cake has been left <nook>. Serve it beside one baked by <want>, and <foe> will praise his out of spite.
        rumour: Something with a rosette on it is cooling at <where>.
      secrets:
      - text: <foe> keeps fifty birthday cards <nook>, all from <want>, her only friend. One word of praise, and she loses him and her soul.
        rumour: The old woman goes to <where> to smile, where it cannot be held against her.
      - text: A war banner is stowed <nook>. Once freed, <want> will start a war. <foe> knows, and has complained for fifty years to prevent it.
        rumour: The devil keeps something at <where> for when he gets his life back.
      wandering: A duke, criticised in passing by <foe>, goes by with a mop.
      beyond: The family of <foe> held its last reunion here, and its feuds could drive her to a compliment.
    - titles: [The Grief Buyer, What Was His Name, A Fair Price for Sorrow]
      avoid: [caravanserai, desert, glacier, hollow-tree, lighthouse, mountain-pass, observatory]
      opening: After the ferry sank, a devil bought a whole village’s grief, and is crating it here. The bereaved, cheerful now, cannot think whose the spare boots are.
      clock:
      - Nails are hammered. Each blow makes someone nearby laugh.
      - You try to picture someone you have lost, and cannot.
      - The crates go below. The village never remembers its dead.
      want:
        who: Horpyna
        text: Horpyna sits <spot>, smiling, puzzled by a man’s cap that she cannot put down. She offers her farm for her grief, held by <foe>.
      foe:
        who: Mister Solace
        text: Mister Solace packs jars of grief <spot>. One whiff leaves you sobbing helplessly. His contract needs every mourner’s consent. He never samples the stock.
      levers:
      - text: The ferryman’s dog waits <spot>, still grieving. Nobody asked its consent. Lead it to <foe>, and the whole contract fails.
        rumour: Every day, when the ferry used to be due, something whines at <where>.
      - text: One leaking jar of grief is stowed <nook>. Trick <foe> into tasting it, and he will remember Heaven, and give everything back.
        rumour: People who pass <where> find that their faces are wet.
      secrets:
      - text: The ferry’s owner sits <spot>, whistling. He overloaded it. Until <foe> came he could neither eat nor speak, and his grief would kill him.
        rumour: The happiest man in the village spends his days at <where>.
      - text: The sister of <want> sighs <spot>. Twice already Horpyna has won her grief back, she says, and twice begged <foe> to take it again.
        rumour: Someone at <where> says that the smiling woman has asked strangers for help before.
      wandering: A customer of <foe> hums along, selling dresses that he found at home.
      beyond: While collecting signatures here, <foe> let one small sorrow slip through his fingers, and it is enough to undo him.
    - titles: [Accept Nothing, The Most Generous Man Alive, Bearer to Be Damned]
      avoid: [desert, mountain-pass]
      opening: Lucan Devereux’s damnation falls due tonight, but passes to whoever last accepted a gift from him. He has invited an almshouse here for a treat.
      clock:
      - A party squeaker sounds, and old voices murmur their thanks.
      - Everything smells of oranges and sulphur. Slow hooves approach.
      - The devil collects from a widow holding a sugar mouse.
      want:
        who: the Collector
        text: The Collector, a devil with standards, waits <spot>. Make the damnation stick to <foe>, and he will strike out one sin of yours.
      foe:
        who: Lucan Devereux
        text: Lucan Devereux stands <spot>, among his guests, with presents and a swordstick. Even taking his advice damns you. Accepting any gift would doom him.
      levers:
      - text: An almswoman’s thank-you present, a muffler, is stowed <nook>. Offer it in public, and <foe>, playing the benefactor, will accept without thinking.
        rumour: One of the old women was knitting against the clock at <where>.
      - text: The matron has stowed a large pot of pepper <nook>. Make <foe> sneeze, and say “Bless you.” By thanking you, he accepts it.
        rumour: Matron distrusts benefactors, and has laid in supplies at <where>.
      secrets:
      - text: Dried peel is hidden <nook>. <foe> signed nothing. He inherited the damnation at six, when a kind gentleman gave him an orange.
        rumour: The rich man stood at <where> looking at some dried peel, and shaking.
      - text: A banker frets <spot>. The fortune of <foe> feeds twelve almshouses and vanishes with him. <want> expects a fine crop of thieves.
        rumour: Someone at <where> has two sets of figures for tomorrow, and one is all noughts.
      wandering: A footman of <foe> offers round free cigars, with his eyes shut.
      beyond: The almshouse party stopped here on their way to <foe>, and left the means of making him accept something without thinking.
