troubles:
  clerk:
    signs:
    - A plucked goose waits <spot>, a numbered ticket in its beak.
    - Filed <nook> is a receipt for <worker>, collected in fair condition.
    - Frost spreads from a small black umbrella, standing open <spot>.
    - The pale donkey tethered <spot> is labelled HORSE FOR SENIOR STAFF ONLY.
    - Mayflies are laid out <nook>, each with a tiny tag on one foot.
    - An hourglass has been left <nook>. It runs faster when you hold it.
    - Narrow footprints show <spot>, stepping carefully around a beetle whose time is tomorrow.
    - Blotting paper lies <nook>, bearing a neighbour’s name backwards.
    - Propped <spot> is a practice scythe, with a cork on the point.
    - Bottled last words are kept <nook>. Most of them are Oh.
    - Someone’s shadow lies neatly folded <nook>, to be called for.
    - Dogs have gathered <spot> to howl, and keep glancing round for their cue.
    - Black sealing wax is stowed <nook>. Whatever it seals stops ageing.
    - Lily petals have settled <spot>, around the outline of a briefcase.
    - On a folding stool <spot>, a card reads BACK FOR YOU SHORTLY.
    - One grey glove lies <nook>. Candles go out when it points at them.
    spread:
    - Death’s paperwork was sorted here before the business with <foe>, by someone known for leaving things behind when flustered.
    - Every clock here stopped as Death’s paperwork went through, bound for <want>. Some of that paperwork never came out.
    - A line of black ink drops leads in here, from the direction of <foe>, and does not lead out again.
    - Since the trouble came to <want>, Death’s office has used this place for storage, trusting that the living would keep away.
    - Owing to a smudged address, Death’s office searched this place in the matter of <foe>. Nobody has been back to tidy up.
    - The cold that hangs about <want> lay here for a night, while Death’s office took an inventory, and the pencil ticks remain.
    wandering:
    - A raven, on its first day as office junior, asks how you spell yourself.
    - An undertaker measures you in passing, and says it is only habit.
    - Several dead mice trot by in single file, looking for whoever is in charge.
    - A hired mourner, booked and cancelled twice today, will wail at anything for sixpence.
    plots:
    - titles: [The Wrong Ann Tolley, A Clerical Error, Before the Books Close]
      opening: Death’s clerk, sent for an Ann Tolley, has followed the wrong one here. This Ann is eight years old, and he closes his books at midnight.
      clock:
      - A dry voice calls Ann’s name, and then spells it.
      - A child’s shadow skips past, going on ahead without her.
      - The clerk rules his line, and Ann goes with him.
      want:
        who: little Ann
        text: Ann Tolley crouches <spot>, holding her breath in instalments. Save her from <foe> and she will give you her lucky tooth, which works.
      foe:
        who: the clerk
        text: The clerk sits <spot>, one hand on his ledger. Arguing ages you a year. If he ever let go, the entry could be altered.
      levers:
      - text: Waiting <nook> is <horn>, which sounds exactly like Death’s dinner signal. Hearing it, <foe> would leave his ledger for one turn.
        rumour: Something tooted at <where>, and the clerk absently reached for his napkin.
      - text: Hidden <nook> is Ann’s supper, <food>. Nobody has ever given <foe> a present, and he would take it in both hands.
        rumour: The child packed provisions for running away, but they only got to <where>.
      secrets:
      - text: The right Ann Tolley, ninety, knits <spot>. She smudged her own address, not knowing about <want>. The ledger must have one of them.
        rumour: Needles click at <where>, worked by a woman who was given her last rites yesterday.
      - text: "<foe> has mislaid a memorandum <nook>: one more altered entry and he is dismissed. His replacement rounds up to the nearest village."
        rumour: The clerk opened his post at <where>, and had to sit down afterwards.
      wandering: A grey cat, sent by <foe>, is counting everyone under four feet tall.
      beyond: Ann hid here first, and <foe> followed. Between them they left behind something that would get his hand off that ledger.
    - titles: [The Borrowed Pen, Nobody Dies Till Further Notice, He Was Due on Tuesday]
      opening: Death’s clerk has been robbed of his pen here, and until he gets it back nobody on his list can die. Some badly need to.
      clock:
      - The dying begin to arrive, carried on doors and barrows.
      - They get up, groaning, and start to search for themselves.
      - The pen snaps in the crush. None of them ever dies.
      want:
        who: the clerk
        text: The clerk stands <spot>, turning out his pockets again. Get the pen from <foe> and he will mislay any one name for ten years.
      foe:
        who: Bess
        text: Bess sways <spot>, nursing the father she cannot let die, and guarding the pen with a hatchet. She trusts doctors, and badly needs sleep.
      levers:
      - text: Someone has left <garb> <nook>. Bleary-eyed, <foe> would take its wearer for the physician she sent for, and lend the pen for a prescription.
        rumour: A quack met Death’s clerk at <where>, and gave up medicine, costume and all.
      - text: A musical box has been left <nook>. It plays the lullaby that <foe> was raised on, and she has never lasted two verses.
        rumour: A tune tinkles at <where>, and whoever goes to look comes back yawning.
      secrets:
      - text: A nurse sits <spot>. The father of <foe> only wants to see her married, in spring. The county’s dying would wait in agony.
        rumour: A nurse at <where> knows why the old man is hanging on.
      - text: <want> has tucked a ledger page <nook>. The first person due to die, once he has his pen, is one of you.
        rumour: The clerk saw you coming, tore something out, and hurried off to <where>.
      wandering: A knight with a lance through him asks the way to <want>.
      beyond: Carrying her father, <foe> rested here for one night. There is something inside that would get past her hatchet without a blow.
    - titles: [The Late Alderman, Dead and Denying It, A Man of Some Standing]
      opening: Alderman Crake died here on Monday, and will not hear of it. Death’s clerk must balance the books, so each hour he stays is docked from the living.
      clock:
      - Everyone’s fingernails grow half an inch, all at once.
      - Grey comes into every head, even the children’s.
      - The account is settled. Everyone here is ten years older.
      want:
        who: Widow Crake
        text: Widow Crake sits <spot>, ageing visibly, with the funeral ham. Make <foe> admit that he is dead, and you may have his town house.
      foe:
        who: Alderman Crake
        text: Alderman Crake dictates letters <spot>, slightly green. His handshake ages you by five years. He has a weakness for newspapers and flattery.
      levers:
      - text: A mourner has left the Gazette <nook>, with a glowing obituary. Read aloud to <foe>, it would be too good to deny.
        rumour: Someone at <where> was laughing at the newspaper, and saying that was never him.
      - text: A sculptor waits <spot> with plans for a colossal statue of <foe>. Have her explain to him that only the dead are eligible.
        rumour: A woman covered in marble dust is pacing out something enormous at <where>.
      secrets:
      - text: <foe> has hidden the orphanage’s lease <nook>. It ends when he does. He knows he is dead, and is stalling for fifty children.
        rumour: The alderman was seen alone at <where>, feeling for his pulse and nodding.
      - text: Death’s clerk sits <spot>, holding a poisoned teacup. Once <foe> admits dying there must be an inquest, and <want> made the tea.
        rumour: A thin gentleman at <where> keeps sniffing some crockery and making notes.
      wandering: The errand boy of <foe>, twelve last week, trips over his new beard.
      beyond: The funeral of <foe> got this far before he climbed out. The procession scattered, leaving behind an argument that even he would accept.
