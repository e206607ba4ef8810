troubles:
  strike:
    about: The goblins have downed tools.
    signs:
    - Goblin pickets toast a boot over a brazier <spot>, and offer you the tongue.
    - Tools lie <spot> exactly where the whistle found them, one in midair.
    - 'The strike fund is hidden <nook>: six pennies, a tooth and an apology.'
    - A banner drying <spot> reads UNFARE, with two other spellings crossed out.
    - Union cards are stowed <nook>. Bite one, and you are a member.
    - An effigy of the management hangs <spot>, made with obvious craftsmanship, unpaid.
    - Soup is ladled out <spot>, children first. The adults say they have eaten.
    - Minutes kept <nook> record a six-hour debate on whether to take minutes.
    - A picket line is painted <spot>. Boots that cross it squeak “Scab!” afterwards.
    - Tiny worn-out gloves are pegged up <spot>, most with a finger sewn shut.
    - Hidden <nook> is the employer’s blacklist, which goblins sign as an honour.
    - An old goblin sits <spot>, idle for the first time, frightened of her hands.
    - Rotten eggs are stockpiled <nook>, graded by rank of target.
    - The soapbox <spot> makes anyone standing on it audible, and rather angry.
    - Somebody has left <tool> <spot>, bent into a neat, defiant hoop.
    - Songsheets lie <nook>. The chorus is just screaming, but it brings people together.
    spread:
    - Goblins doing odd jobs in this place came out in sympathy, on hearing about <want>, and dropped whatever they were carrying.
    - The strike was voted here, in whispers, before the trouble with <foe>, and the committee hid its valuables against the worst.
    - Blacklegs were lodged here until they heard about <foe>. They left by night, without waiting for their luggage or pay.
    - Goblin families turned out of their homes have sheltered here, and their children have drawn <foe> on everything, with labels.
    - Talks were held here, as neutral ground. They lasted four minutes, and <want> never went back for what was thrown.
    - Deliveries were dumped here when the goblins walked out, with all complaints referred to <want>, and not everything has been claimed.
    wandering:
    - A flying picket passes overhead, having been launched from a plank.
    - Goblin children rattle a collecting tin, and remember the faces of the mean.
    - A manager, attempting the work himself, has bandages on every finger.
    - Three goblins carry a fourth to a meeting, since she is the quorum.
    plots:
    - titles: [The Holders of Knots, Everything Comes Undone, Loose Ends]
      avoid: [abbey, desert, hollow-tree, hulk, lighthouse, playhouse]
      shape: place
      opening: Knots hold only because tiny goblins hold them. Never thanked, they have walked out here, and everything tied, laced, woven or stitched is coming undone. The strike goes general tonight, with the fishing fleet at sea. They want one public thank-you from Ropemaster Hoekstra, who says they do not exist.
      hook: Your bootlaces fall open, and then your pack. A goblin the size of a thumb climbs out of the strap with a placard. Get the Ropemaster to say thank you by tonight, she says, and no knot of yours will ever slip. Otherwise, the fleet’s rigging is next.
      rule: No knot, strap, stitch or bowstring holds here, unless someone thanks its goblin aloud. An insult makes any knot nearby let go.
      rulings:
      - Thanks hold one knot until the next step. Unthanked armour drops off.
      - It works on other people’s knots, in both directions.
      tick: whenever anyone forgets to thank a knot that matters
      solution:
      - The party crosses a place where everything is coming undone, thanking each strap and rope.
      - They bring the gluers down with insults, and study Hoekstra’s vanity.
      - They get him dangling from something.
      showdown:
        begins: Hoekstra is cornered or dared, and climbs a rope to show how it is done. Any gluers who are left gather below.
        each-round: He pours hot glue on one person, and the gluers attack. Each insult to his knot drops him ten feet.
        won: After three insults he is hanging by a thread. Someone must then tell him what to say. The old goblin’s threat counts as two.
        lost: He glues the party to the floor. They can peel free by the next step, without their boots or armour.
      pieces:
        foe:
          who: Ropemaster Hoekstra
          at: deep
          look: A proud man whose clothes are glued on.
          text: He stirs a glue pot <spot>.
          wants: the credit
          manner: Denies goblins, and pelts anyone who mentions them. He cannot refuse a dare about knots. He says thank you only in mortal fright.
          threat: {rank: 3, armour: 1}
          special: Hot glue burns, and sticks a victim fast [harm 2 dodge].
        men:
          who: the gluers
          at: hub
          look: Five apprentices with mallets, and suspiciously sound belts.
          text: They are setting glue traps <spot>.
          wants: the goblins stamped out
          manner: Attack anyone who talks to knots. They secretly thank their own belts, and cannot fight if those let go.
          threat: {rank: 2, number: 5}
        hitch:
          who: Convener Hitch
          at: door
          look: A thumb-sized goblin with ruined fingers.
          text: She pickets <spot>.
          wants: one thank-you
          manner: Explains the rule, and rides along if asked. She points out what each knot is holding up.
      uses:
      - A net of barrels hangs <spot>, by one blackleg knot. An insult drops it [harm 3 dodge].
      - A mastiff [threat 3] sits <spot>, and has not yet noticed that its rope is loose.
      - A rope leads up <spot> to a bale of silk [worth 3]. Unthanked, it lets go halfway [harm 2 dodge].
      levers:
      - at: side
        text: Hoekstra’s prize knot is displayed <spot>, its goblin sulking. Dared to hang from it over a drop, he will beg as it slips.
        snag: He makes the darer go first, and listens for cheating. The thanks must be hidden in other words.
        rumour: The Ropemaster’s masterpiece is kept at <where>.
      - at: far
        text: A very old goblin sits <spot>, on her break. She has kept Hoekstra’s navel tied since birth, and could mention striking.
        snag: She is stuck in a glue trap, and needs warm water. The gluers will swat her on sight.
        rumour: The oldest member of the union is at <where>.
      secrets:
      - at: near
        text: A hangman waits <spot>, with an innocent woman and a noose that will not tie. She dies when the strike ends.
        out: As Hoekstra gives in, a woman runs up with a hangman behind her. She is to hang as soon as knots work. Hitch says that the union cannot pick and choose.
        end: If the strike ends while she is in custody, she hangs, unless someone is there to insult the noose.
        rumour: One person at <where> is praying for the strike to last.
      steps:
      - text: Cloth starts to unweave, and a slung load drops on the party [harm 2 dodge]. The gluers go after the old goblin.
        move: {men: far}
      - text: Hoekstra comes out with his glue pot to settle things. Old stitched wounds open [harm 1 endure].
        move: {foe: hub}
      - text: The gluers corner Hitch, and swing at anyone that she is riding on. Muscles begin to come untied [harm 2 endure].
        move: {men: hitch}
      - text: The strike goes general. Forty boats lose their rigging in a gale.
        move: {hitch: gone}
      gate:
        text: A rope bridge crosses a pit here. It has sixty knots, all on strike [harm 2 dodge].
        ways: Thank each in turn, make one really good speech, or lay a plank.
      wandering:
      - A knight [threat 3], naked but for his helmet, will fight whoever laughs.
      - A load of logs has shed its lashings, and is coming this way [harm 2 dodge].
      - Twenty flying pickets [threat 1] swarm up, and undo everything that the party has thanked.
      errands:
      - goal: Hoekstra’s mother
        lead: A length of apron string trails in.
        text: Hoekstra’s mother sits <spot>, in a collapsing heap of nets [harm 2 dodge]. She has always left milk out for the goblins. Brought to him, she says “What do we say?”, and he says it.
      - goal: the fleet’s own goblins
        lead: A tarry little banner hangs at the way in.
        text: The rigging branch meets <spot>, besieged by a cat [threat 2]. Rescued, they vote to work until the fleet is home, whatever happens.
      ends:
      - If he says it, the party’s knots never slip again, and the fishermen send a barrel of silver [worth 3].
      - If not, the world goes over to buttons, after a bad year.
    - titles: [Count Us Out, Twelve Below, The Knocking Shift]
      scale: place
      avoid: [glacier, hedge-maze, hollow-tree, sea-caves]
      shape: heist
      opening: Goblins doing repairs here went on strike when their scaffolding fell, burying twelve. Agent Sjoberg has locked up the lifting jack until they go back to work. The buried are still knocking. The strikers will not give in, and her riflemen shoot anyone who touches the jack.
      hook: You hear knocking from under the ground, in threes. A goblin with bleeding hands says that it is her son. The company has the only jack that could lift the fall, and is using it to bargain. Steal it, and no goblin will ever harm you.
      rule: A knock on anything solid here is heard everywhere, and goblins obey the code. One knock means Come, two mean Hide, and three mean Lift.
      rulings:
      - At three, the nearest goblins heave up whatever is in front of them, riflemen included.
      - The riflemen know only that knocking means trouble, and go to look.
      tick: whenever a shot is fired
      solution:
      - Skrit, at <at near>, teaches the code. The party scouts the riflemen, and tries out knocks.
      - They make off with the jack from <at deep>, and haul it across the place under fire.
      - They hold the fall, at <at far>, while twelve goblins crawl out.
      showdown:
        begins: The jack bites, and the beams groan. The riflemen come at a run, with Sjoberg behind them, unless she has been fooled into helping.
        each-round: Two people must pump, and three goblins crawl out. The riflemen fire every other round. The beams shed something on the pumpers [harm 1 dodge].
        won: Keep pumping for four rounds. Three knocks make the pickets pick up the riflemen, which spoils one volley.
        lost: The jack slips, and those still inside are out of reach until it is reset.
      pieces:
        skrit:
          who: Skrit’s pickets
          at: near
          look: Fifteen small, dusty goblins round a brazier.
          text: Ganger Skrit paces <spot>.
          wants: their twelve back
          manner: Teach the code, and answer it. They will lift and carry anything, but will not fight, since that would hang them all.
          threat: {rank: 1, number: 15}
        rifles:
          who: the riflemen
          at: deep
          look: Five bored men with long guns, sitting on an iron machine.
          text: They guard the jack <spot>.
          wants: nobody near the jack
          manner: Challenge once, and shoot. Three go to investigate any knocking nearby. They have not been paid either, and can be reminded.
          threat: {rank: 2, number: 5, armour: 1}
          special: A volley, then a long reload [harm 3 dodge].
        agent:
          who: Agent Sjoberg
          at: hub
          look: A tidy woman with a padlock key round her neck.
          text: She does sums <spot>.
          wants: work resumed by morning
          manner: Offers the party money [worth 2] to break the strike. She would dig at once for a human, or for profit.
          threat: {rank: 2}
          special: Her whistle brings the riflemen.
      things:
      - at: far
        text: The fall is <spot>, a hill of beams, and knocking comes from under it. Without the jack, digging brings down more [harm 3 dodge].
        rumour: The knocking is loudest at <where>.
      uses:
      - An iron pipe runs <spot>. Knocks on it seem to come from the next location.
      - A handcart stands <spot>, under a tottering stack of bricks [harm 2 dodge]. It would carry the jack, which otherwise takes four.
      - The company’s troll [threat 4] sleeps <spot>, on the pay chest [worth 3]. Fifteen goblins could lift him without waking him.
      levers:
      - at: side
        text: A human surveyor’s hat lies <nook>. If Sjoberg found it at the fall, she would order the jack out herself.
        snag: The surveyor is alive, drunk, and wandering towards her. He must be kept away until the lifting is done.
        rumour: The surveyor went for a drink, and left something at <where>.
      - at: door
        text: A goblin’s life savings lie <nook>, one gold nugget. Told that the twelve struck a seam, Sjoberg would dig.
        snag: She stops as soon as there is a hole to look through. Somebody must crawl in and keep calling out riches.
        rumour: Somebody’s nest egg is at <where>.
      secrets:
      - at: side
        text: A sawn prop is hidden <nook>, with Skrit’s saw. She weakened the scaffold to force a strike. Nobody was meant to be under it.
        out: The first goblin out is holding a sawn prop, with Skrit’s mark on it. Sjoberg has not seen it yet. Skrit looks at the party.
        end: If Sjoberg sees the prop, Skrit hangs and the strike is lost. If it is hidden, the twelve still know.
        rumour: A timberman was sick at <where>, after finding something.
      steps:
      - text: Sjoberg goes to read the pickets an ultimatum. The knocking slows.
        move: {agent: skrit}
      - text: The pickets dig at the fall by hand, and bring more down on everyone there [harm 2 dodge].
        move: {skrit: far}
      - text: Sjoberg calls out the riflemen to clear the fall, leaving the jack padlocked. They fire on anyone there.
        move: {rifles: far, agent: far}
      - text: The pickets listen for a long time, and then take off their caps.
      gate:
        text: A fallen girder blocks this way, and weighs a ton.
        ways: Knock three times for goblins, use the jack, or crawl under as it settles [harm 2 dodge].
      wandering:
      - Two strikebreakers [threat 2] with pick handles ask whose side the party is on.
      - The company’s dog [threat 2] follows the sound of the last knock.
      - More scaffolding comes down [harm 2 dodge], after a long creak.
      errands:
      - goal: an air shaft
        lead: A thread of dusty air blows out of the way in.
        text: A crack opens <spot>, and leads to the buried. It is choked with bad air [harm 2 endure]. Clearing it lets them breathe, and sets the clock back one step.
      - goal: the inspector’s report
        lead: Torn official paper litters the way in.
        text: A report lies <spot>, in a safe with a spring gun [harm 2 dodge]. It condemned the scaffold a month ago, and Sjoberg signed it. She would trade her key for it.
      ends:
      - If the twelve come out, goblins everywhere know the party’s knock. They bring a present [worth 3], and do not say where from.
      - If not, the knocking follows Sjoberg home, and sometimes the party.
    - titles: [Taking Yes for an Answer, The Glorious Struggle, No Surrender Accepted]
      avoid: [desert, mountain-pass]
      shape: escort
      opening: The goblins picketing here won their strike a month ago. Comrade Gristle, who has never been so happy, has not told them, and tonight they burn the town bank. Their employer has come to surrender in person. His stewards tar anyone who brings good news.
      hook: A lady covered in tar and feathers asks whether you are busy. She has been trying to give in to her workers for a month. Get her to their mass meeting, and keep her on her feet for one speech, and you may have a directorship.
      rule: Goblins obey procedure. Anyone who shouts “Point of order” and proposes a motion stops them all for a vote, even in a fight.
      rulings:
      - The motion needs a goblin to second it. They vote for whatever sounds most militant.
      - The result binds them. No motion can be put twice, and Gristle vetoes any about surrender.
      - Roll a d6 for each vote. It passes on 4 or more, or on 2 or more if it sounds militant.
      - Motions that might pass include “That we boycott this fight” and “That the spy be made to confess in public”.
      tick: whenever a vote goes against the party
      solution:
      - The party disguises Mrs Fashola, at <at door>, and tries out motions on pickets and stewards, at <at hub>.
      - They canvass the branch for a seconder and a rule, keeping her out of the tar.
      - They find the meeting, win her the floor, and defend her for the length of a speech.
      showdown:
        begins: Wherever Gristle first sees Mrs Fashola, he calls for tar. She gets the floor by a motion, or from the rulebook. Any stewards still about arrive next round.
        each-round: Two stewards rush her, and the meeting throws things at one defender. If she is hit, she starts again. A point of order buys a free round.
        won: She needs three rounds in a row. Then the goblins cheer, and Gristle is trampled. With the sewer delegate beside her, she needs only one.
        lost: The meeting marches on the bank, carrying her as a torch. The party can catch it at <at door>, for one more try.
      pieces:
        boss:
          who: Mrs Fashola
          at: door
          look: A tarred and feathered lady with a white flag.
          text: She droops <spot>.
          wants: to give in
          manner: Follows the party, and apologises to every goblin that she sees, which gives her away. She knows about points of order.
        stewards:
          who: the stewards
          at: hub
          look: Six large goblins with armbands and a steaming bucket.
          text: They check union cards <spot>.
          wants: spies
          manner: Attack bosses, and anyone who looks cheerful. The smallest, Nib, will second any motion for a biscuit.
          threat: {rank: 2, number: 6}
          special: Hot tar blinds [harm 2 dodge].
        gristle:
          who: Comrade Gristle
          at: deep
          look: A radiant goblin on a barrel, before two hundred more with torches.
          text: He is in the third hour of a speech <spot>.
          wants: the struggle to go on
          manner: Denounces all newcomers. He must yield the floor to the rulebook, and would drop everything for a bigger enemy.
          threat: {rank: 3}
          special: At his word the meeting throws things [harm 2 dodge].
      uses:
      - A tin of biscuits lies <nook>, with three blank union cards.
      - The branch’s troll [threat 4] guards the strike fund [worth 3] <spot>. He is a member, and bound by votes.
      - A catapult stands <spot>, loaded with burning pitch [harm 3 dodge]. Its crew fire at whatever is voted for.
      levers:
      - at: far
        text: The union rulebook is chained up <spot>. Under rule ninety, whoever holds it may give the floor to anyone.
        snag: It is calf-heavy, and putting it down loses the floor. The stewards will try tickling, then knives.
        rumour: Gristle has had the rules put away at <where>, for safety.
      - at: side
        text: A delegate from the royal sewers waits <spot>, with grievances beyond belief. Hearing her, Gristle would settle at once, and go to help.
        snag: She smells so that nobody can hide near her. Her pet crocodile [threat 3] comes too, and is not a member.
        rumour: A visitor from another branch has been kept waiting at <where>, downwind.
      secrets:
      - at: near
        text: Gristle’s wife sits <spot>. The law hangs whoever led a strike, once it is over. Mrs Fashola knows this, and he does not.
        out: As the vote to settle is called, Gristle’s wife shouts that he will be hanged for it. Mrs Fashola admits that somebody must be named as leader.
        end: Unless another leader is named, Gristle hangs, and enjoys the speech. Whoever is named must leave the county.
        rumour: One goblin at <where> is knitting something black.
      steps:
      - text: The stewards sweep outward for spies, and throw hot tar before anyone can call for a vote.
        move: {stewards: near}
      - text: Gristle leads the meeting out, with torches, tarring anyone in its way.
        move: {gristle: hub}
      - text: The stewards seize Mrs Fashola, and vote on whether to light her.
        move: {stewards: boss, gristle: near}
      - text: The bank burns, with all their back pay in it.
        move: {gristle: gone, stewards: gone}
      gate:
        text: A picket line of thirty goblins [threat 1] crosses this way, behind sharpened placards.
        ways: Move that the line be somewhere more militant, show cards, or join it and shuffle along.
      wandering:
      - Four flying pickets [threat 2] arrive by catapult.
      - A splinter group [threat 1] denounces the party, and will second anything that annoys Gristle.
      - A barrel of hot tar rolls by, unattended [harm 2 dodge].
      errands:
      - goal: the signed settlement
        lead: A scrap of red ribbon is caught at the way in.
        text: Last month’s settlement is buried <spot>, under a mantrap [harm 2 dodge]. It has Gristle’s own signature. Any goblin who sees it will second anything against him.
      - goal: the minutes secretary
        lead: An inky trail leads in.
        text: The minutes secretary is locked up <spot>, with a guard [threat 3], for being accurate. Freed, she seconds every motion, and can overrule one veto.
      ends:
      - If the surrender is heard, the goblins get their rise, and feel rather flat. The directorship pays yearly [worth 3].
      - If the bank burns, the party’s savings were in it.
