troubles:
  devil:
    signs:
    - Prints cross the ground <spot>, one smart shoe and one hoof.
    - A pen waits <nook>. Its nib turns towards your nearest vein.
    - A crossroads has been installed <spot>, four feet each way.
    - Gold is heaped <nook>, turning into dead leaves from the bottom up.
    - Small print has escaped, and is swarming <nook> like ants.
    - A fiddler sits <spot>, playing superbly and crying.
    - Sample souls are stowed <nook>, in a case, graded by shade.
    - Two chairs face each other <spot>. One is scorched, the other damp.
    - The exact thing you wanted as a child stands <spot>, price on application.
    - A black goat lies <spot>, available as a witness.
    - Someone has hidden a horn file <nook>, and a very tall hat.
    - Salt makes a ring <spot>, complete but for an inch.
    - A calling card has been left <nook>. It says that you have met.
    - A guardian angel sits <spot>, laid off, feeding crumbs to <animal>.
    - Toasting <spot>, over no fire, is a muffin on a very large fork.
    - A lawyer's opinion, filed <nook>, consists of the word Pray.
    spread:
    - The bargain that entangled <want> was struck here, and the rough drafts were never swept up.
    - It has smelled of struck matches ever since <foe> went by, and everything in it seems to be on offer.
    - A devil takes lodgings here when on business with <want>, and like all salesmen leaves samples about.
    - People who signed things have gathered in it to compare copies, and the name of <foe> keeps coming up.
    - Owing to a slip in the wording it belongs to neither party, so <foe> has no say over what is kept there.
    - It was staked in a side bet about <want>, and imps have been through, tying labels on the best pieces.
    wandering:
    - An imp on commission offers you a sandwich for a very small part.
    - A man with no shadow keeps close behind you, borrowing yours.
    - A beautiful youth of ninety asks anxiously for today's date.
    - Two nuns with a magnifying glass are hunting for loopholes.
    plots:
    - titles: [Until She Is Satisfied, Fifty Years of Spoons, You Missed a Bit]
      opening: A devil contracted to serve Auntie Philomena until she was satisfied. Fifty years on, Hell is coming here to fetch him, by the shortest way up.
      clock:
      - The ground grows warm, and picks clink far below.
      - Smoke leaks up everywhere, with a sound of marching.
      - Hell breaks through, and decides to keep the opening.
      want:
        who: Malphas
        text: Malphas polishes spoons <spot>, horns worn to stubs. Get one word of approval out of <foe>, and have a wish with no catch.
      foe:
        who: Auntie Philomena
        text: Auntie Philomena inspects for dust <spot>. Under clause six, anyone she criticises must stay and help. She praises things only to spite other people.
      levers:
      - text: Philomena's sister Concepta sits <spot>, visiting. Get her to sneer at the devil's housework, and <foe> will declare it perfect.
        rumour: A second old lady has arrived at <where>, and is running a finger along things.
      - text: The neighbour's prize cake has been left <nook>. Serve it beside the devil's, and <foe> will say anything to put it second.
        rumour: Something with a rosette on it is cooling at <where>.
      secrets:
      - text: <foe> keeps fifty birthday cards <nook>, all from <want>, and no others. Satisfaction damns her, but she minds more that he will leave.
        rumour: The old woman goes to <where> to smile, where it cannot be held against her.
      - text: <want> has hidden his old appointment book <nook>. He was off to start a war. <foe> read it, and has been complaining heroically.
        rumour: The devil keeps something at <where> for when he gets his life back.
      wandering: A duke, criticised in passing by <foe>, goes by with a mop.
      beyond: The family of <foe> holds its reunions here, and its feuds could drive her to a compliment.
    - titles: [The Grief Buyer, What Was His Name, A Fair Price for Sorrow]
      opening: After the school burned, a devil bought the whole village's grief. He is crating it here. The parents, cheerful now, cannot think whose the little shoes are.
      clock:
      - Nails are hammered. Each blow makes someone nearby laugh.
      - You try to picture someone you have lost, and cannot.
      - The crates go below. The children were never born.
      want:
        who: Horpyna
        text: Horpyna sits <spot>, smiling, turning over a small cap. She wants to know why. Get her grief from <foe>, and take her farm.
      foe:
        who: Mister Solace
        text: Mister Solace packs jars <spot>. One uncorked leaves you helpless with sobbing. His contract needs every mourner's mark. He has never tasted the stock.
      levers:
      - text: A dog waits <spot> for school to come out. Nobody asked it to sign. Lead it to <foe>, and the whole contract fails.
        rumour: Every day at four, something whines at <where>.
      - text: One leaking jar of grief is stowed <nook>. Slip it into his tea, and <foe> will remember Heaven, and give everything back.
        rumour: People who pass <where> find that their faces are wet.
      secrets:
      - text: The schoolmaster sits <spot>, whistling. He left the stove lit. Until <foe> came he could neither eat nor speak, and nor will he again.
        rumour: The happiest man in the village spends his days at <where>.
      - text: <want> left herself a note <nook>. "You have bought it back twice. You cannot bear it. Think of the baby, and let it go."
        rumour: There is a letter at <where> that the smiling woman keeps meaning to read.
      wandering: A customer of <foe> hums along, selling toys that he found at home.
      beyond: While collecting signatures here, <foe> missed one small sorrow, and it is enough to undo him.
    - titles: [Accept Nothing, The Most Generous Man Alive, Bearer to Be Damned]
      opening: Lucan Devereux's damnation falls due tonight, and passes to whoever last accepted a gift from him. He has invited an orphanage here for a treat.
      clock:
      - A party squeaker sounds, and children are told to line up.
      - Everything smells of oranges and sulphur. Slow hooves approach.
      - The devil collects from a child holding a sugar mouse.
      want:
        who: the Collector
        text: The Collector waits <spot>, tail lashing. Even devils have standards. See that <foe> holds the debt, and one sin of yours is struck out.
      foe:
        who: Lucan Devereux
        text: Lucan Devereux stands <spot>, smiling, with presents and a swordstick. Even his advice damns you. If he accepts anything, the debt sticks to him.
      levers:
      - text: An orphan has left a thank-you drawing <nook>. Have a child hold it up, and <foe>, playing the benefactor, will take it without thinking.
        rumour: One of the orphans was busy with crayons at <where>, tongue sticking out.
      - text: The matron has stowed pepper and a clean handkerchief <nook>. Make <foe> sneeze, and say "Bless you." His thanks will count as acceptance.
        rumour: Matron distrusts benefactors, and has laid in supplies at <where>.
      secrets:
      - text: The first contract, hidden <nook> by <foe>, bears another man's signature. Lucan was six when a kind gentleman gave him an orange.
        rumour: The rich man stood at <where> looking at some dried peel, and shaking.
      - text: A banker waits <spot>. The fortune of <foe> feeds twelve orphanages and vanishes with him. <want> expects a fine crop of thieves.
        rumour: Someone at <where> has two sets of figures for tomorrow, and one is all noughts.
      wandering: A footman of <foe> offers round free cigars, with his eyes shut.
      beyond: The orphans stopped here on their way to <foe>, and left something that he might take before he thought.
