troubles:
  bailiffs:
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
    - titles:
      - All That Grows From It
      - The Famine Loan
      - Seed Corn
      avoid: [mint, observatory]
      opening: In the famine, local people borrowed grain, pledging all that grew from it. They fed it to their children. Now the bailiff is collecting the children here.
      clock:
      - A level voice reads out children’s names, with their weights.
      - Harness jingles far off, and parents begin looking for weapons.
      - The wagons leave full. Every child on the list is gone.
      want:
        who: Nkechi
        text: Nkechi, who signed the loan, kneels <spot> with a small shoe. She pledges her life’s labour to whoever sends <foe> away without the children.
      foe:
        who: Bailiff Strand
        text: Bailiff Strand weighs children <spot>. Whoever touches him starves. He would release them if the loan proved fraudulent, or for a lawful substitute.
      levers:
      - text: A guilty miller has hidden the loan’s grain measure <nook>. Show <foe> its false bottom, and the whole debt is void.
        rumour: A miller took something wooden to <where>, and has given up going to church.
      - text: The children’s cut hair and milk teeth are treasured <nook>. These too grew from the grain, so <foe> must accept them as payment.
        rumour: After every haircut, the mothers walk to <where> with their aprons folded.
      secrets:
      - text: A farmer sews <spot>. Her village lent the grain, and went childless for it. <foe> has promised them these children, to love and raise.
        rumour: A stranger at <where> is sewing little nightshirts, and will not meet your eye.
      - text: One boy plays <spot>, unlisted. <want> understood the loan, and exempted her own son. If the case is reopened, the other parents will know.
        rumour: Only one of the parents can read, and she keeps going back to <where>.
      wandering: A boy fleeing <foe> begs you to swear that he is thirteen.
      beyond: The famine grain was shared out here, and something kept from those years would oblige <foe> to leave with empty wagons.
    - titles:
      - Served by Hand
      - The Count Is Not In
      - Six Years of Shirts
      opening: Count Belisario owes eighty laundresses six years’ wages, and is lying low here. Unless he accepts the writ by midnight, the debt lapses. He has skewered five bailiffs.
      clock:
      - Far off, eighty laundry bats begin beating time, slowly.
      - A cork pops. The count has started celebrating early.
      - Midnight voids the debt, and the laundresses lose their homes.
      want:
        who: Under-Bailiff Pim
        text: Under-Bailiff Pim, on his first day, trembles <spot>, clutching the writ. He offers a tenth of the debt for making <foe> take it.
      foe:
        who: Count Belisario
        text: Count Belisario lounges <spot>, dazzlingly starched, running his rapier through anything legal. He never refuses a love letter or a challenge.
      levers:
      - text: A jilted duchess has hidden scented violet envelopes <nook>. Put the writ in one, and <foe> will snatch it from your hand.
        rumour: A veiled lady went to <where> and swore off men, loudly and by name.
      - text: A duellist’s glove is stowed <nook>, roomy enough for a folded writ. Fling it down, and <foe> will pick it up. Then run.
        rumour: The fifth bailiff had a clever idea at <where>, but lacked the nerve.
      secrets:
      - text: The count’s old nurse darns <spot>. She guaranteed his debts without reading them. Once <foe> is served, her cottage goes first.
        rumour: An old woman at <where> says that he was always a good boy, underneath.
      - text: A laundress counts on her fingers <spot>. Court fees will swallow everything except the tenth that <want> promised you. Keep it, and she starves.
        rumour: One of the laundresses did some arithmetic at <where>, and put down her bat.
      wandering: A perforated bailiff, on a stretcher, warns that <foe> is left-handed.
      beyond: People with grudges against <foe> have met here, and one left behind the means of making him take a paper.
    - titles:
      - Goods and Chatter
      - The Last Hundred Words
      - Sold by the Syllable
      avoid: [abbey]
      opening: A dead poet pawned his village’s language. Now the bailiff is crating it up here, word by word, and the poet’s widow has only a hundred left.
      clock:
      - Villagers grope for the word for that colour, or any colour.
      - Hammering sounds. The past tense has been nailed down.
      - The last word is packed. Whole families can only point.
      want:
        who: Widow Eilidh
        text: Widow Eilidh mimes <spot>, saving her words. Redeem the language from <foe>, and she will give you the word that calls lost people home.
      foe:
        who: Madame Sauvage
        text: Madame Sauvage, the bailiff, crates nouns <spot>, confiscating any word used against her. She must spare a worker’s tools, and accept newly coined words.
      levers:
      - text: A storyteller sits dumbstruck <spot>. Hire her in front of <foe>, and every word becomes a tool of her trade, exempt from seizure.
        rumour: Children wait at <where> around a woman who has stopped halfway through a giant.
      - text: Twins have hidden their private dictionary <nook>. Its two thousand words have never been spent, and <foe> would take them in full settlement.
        rumour: Two little girls came back from <where>, chattering as though nothing had happened.
      secrets:
      - text: The poet’s other wife lingers <spot>. He pawned the language to keep her. Once words return, she will tell <want> everything.
        rumour: Every quarter day the poet walked to <where>, and returned smelling of other soap.
      - text: A scholar waits <spot> to buy the crates from <foe> and preserve them for ever. Freed, the language will die out within two generations.
        rumour: A foreigner at <where> is weeping for joy over a borrowed verb.
      wandering: A porter working for <foe> drops a crate, and everyone shouts “Marmalade!”
      beyond: People come here to talk out of earshot of <foe>, and a way to redeem their language may be found among them.
