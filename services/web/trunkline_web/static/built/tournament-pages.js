// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as $t,A as g,Ba as St,C as gt,Ca as A,Da as Y,Ea as P,Fa as et,G as b,Ia as D,Ja as ae,Ka as Ot,L,La as It,Na as Et,Oa as R,Pa as At,Qa as tt,Ra as ue,Sa as W,Ta as re,Ua as z,V as wt,Va as F,X as E,Y as Xe,Ya as Pt,_ as bt,_a as Mt,ab as Nt,ba as q,bb as Q,db as Rt,eb as Ft,f as i,fb as nt,h as d,ha as yt,k as G,l as ut,m as pt,na as se,o as ht,oa as Z,ob as Lt,p as de,pa as _t,pb as Yt,q as ft,qa as N,qb as ke,rb as Wt,sb as Bt,t as ye,ta as ve,tb as B,ua as vt,ub as xe,v as me,va as kt,vb as pe,x as Qe,xa as xt,y as t,z as _e,za as Tt}from"./chunk.js";var Gt=100,En=250,Te="",Ct=0;function Dt({query:e,isReload:n}){let o=(e.get("search")??"").slice(0,Gt);return n||(Te=o),o}var zt=e=>i`
  <div role="search">
    <input
      type="search"
      aria-label=${t("Search by name")}
      placeholder=${t("Search by name")}
      maxlength=${Gt}
      .value=${ut(Te)}
      @input=${An}
    />
    <div role="status">${e?i`<p class="empty">${e}</p>`:d}</div>
  </div>
`;function An({target:e}){Te=e.value,clearTimeout(Ct),Ct=setTimeout(()=>{if(!e.isConnected)return;let n=Te.trim(),o=n?`?${new URLSearchParams({search:n})}`:location.pathname;history.replaceState(history.state,"",o),Z()},En)}var Se={swiss:t("Swiss"),round_robin:t("Round robin"),knockout:t("Knockout")},T=e=>e.toLocaleString(Qe,{maximumFractionDigits:2}),ot=e=>e.toLocaleString(Qe,{signDisplay:"exceptZero"}),w=(...e)=>e.filter(Boolean).join(" "),y=({account_id:e})=>e===L()?.id,X=({username:e})=>i`<a href=${ye(e)}><bdi>${e}</bdi></a>`,k=e=>et(e.map(({username:n})=>`⁨${n}⁩`)),J=({organiser_id:e,co_organisers:n})=>e===L()?.id||n.some(y),Oe=e=>J(e)||L()?.admin,U=({finished_at:e})=>e!==null,ee=({league:e,stages:n},o)=>n[e?0:o-1],he=(e,n)=>n===e.length-1&&e[n].format==="knockout"&&(e[n-1]?.advance??1/0)<=e[n].table_size;function fe({league:e,stages:n},o){return e?t("Season {number}",{number:o}):he(n,o-1)?t("Final"):t("Stage {number}",{number:o})}function Ut(e,n){let{league:o,stages:s}=e;if(o||he(s,n-1))return fe(e,n);let a=Se[s[n-1].format];return s.length===1?a:t("Stage {number}: {format}",{number:n,format:a})}function C({league:e,stages:n},o,s){return e?t("Season {stage}, round {round}",{stage:o,round:s}):n.length===1?t("Round {round}",{round:s}):he(n,o-1)?t("Final"):t("Stage {stage}, round {round}",{stage:o,round:s})}var te=({league:e},n)=>e?t("Division {number}",{number:n}):t("Group {number}",{number:n}),Ie=(e,n)=>[xt(n,e.title),e.league?t("League"):et([...new Set(e.stages.map(({format:o})=>Se[o]))]),g("{count} player","{count} players",e.member_count).replace(" "," ")].join(" · ");async function Pn(e){let n=Dt(e),o={search:n||void 0},[s,a,r]=await Promise.all([q(),bt("GET /v1/tournaments",o),L()?$t("GET /v1/tournaments",{...o,mine:!0}):[]]);_t(e.signal),r.sort((u,f)=>Number(U(u))-Number(U(f)));let l=()=>a.items.filter(({id:u})=>!r.some(f=>f.id===u)),c=u=>i`
    <a class="row" href="/tournaments/${u.id}">
      ${St(u.title,"thumbnail")}
      <span class="lines">
        <b><bdi>${u.name}</bdi></b>
        <small>${Ie(u,s)}</small>
        <small class="told">${Mn(u)}</small>
      </span>
      ${nt(u)?i`<span class="pill bright">${nt(u)}</span>`:d}
    </a>
  `,m=n?t("No tournament has “{search}” in its name.",{search:n}):t("There is no tournament yet. Anyone with an account can start one.");return{title:t("Tournaments"),view:()=>i`
      <header class="heading wrapping">
        <h1>${t("Tournaments")}</h1>
        <a class="button primary" href="/tournaments/new">${E("plus")}${t("New tournament")}</a>
      </header>
      <p class="faint">${t("Cups and leagues, played in an evening or over months.")}</p>
      ${zt(!r.length&&!a.items.length&&m)}
      ${r.length?i`<h2>${t("Mine")}</h2>
              ${Q(r,c,"")}`:d}
      ${r.length&&l().length?i`<h2>${t("Others")}</h2>`:d}
      ${l().length?Q(l(),c,""):d} ${kt(a)}
    `}}function Mn(e){let{status:n,progress:o,starts_at:s,winners:a,access:r}=e;return n==="cancelled"?t("Called off"):n==="finished"?t("Won by {names}",{names:k(a)}):o?C(e,o.stage,o.round||1):s?t("Starts on {time}",{time:R(s)}):r==="open"?t("Open for sign-up"):t("By invitation only")}var v=2e3,ge=t("Every table gets the same deals. Half of your points are for your place at your table, and half for how many you outdid of those who held your cards.");function Ee({stages:e,league:n},o){let[s,a]=[e[o],o===e.length-1];return he(e,o)?t("The final is one game, and its winner takes the title."):w(n?Fn(s,n):Nn(s,a),!a&&Rn(s),s.format!=="knockout"&&t("Points by place: {points}.",{points:s.points.map(T).join(" – ")}),s.duplicate&&ge)}function Nn({format:e,table_size:n,rounds:o,group_size:s,advance_per_table:a},r){return e==="swiss"?o?g("Everyone plays {count} round at tables of {size}, against others with about the same points.","Everyone plays {count} rounds at tables of {size}, against others with about the same points.",o,{size:n}):t("Everyone plays at tables of {size}, against others with about the same points. The more players, the more rounds.",{size:n}):e==="round_robin"?s?t("In groups of up to {group_size}, everyone meets everyone else, at tables of {size}.",{group_size:s,size:n}):t("Everyone meets everyone else, at tables of {size}.",{size:n}):r?g("At tables of {size}, each winner stays in, until one table plays for the title.","At tables of {size}, the best {count} of each stay in, until one table plays for the title.",a,{size:n}):g("At tables of {size}, each winner goes on.","At tables of {size}, the best {count} of each go on.",a,{size:n})}function Rn({format:e,advance:n}){return e==="knockout"?n&&g("The best runners-up fill what is left of {count} place in the next stage.","The best runners-up fill what is left of {count} places in the next stage.",n):n?g("The best player goes on.","The best {count} go on.",n):t("Everyone goes on.")}var Fn=({group_size:e,table_size:n},{promoted:o,seasons:s,break_seconds:a})=>w(t("Each season, everyone meets everyone else in a division of {group_size}, at tables of {size}.",{group_size:e??0,size:n}),o&&g("The top player of each division goes up, and the bottom one goes down.","The top {count} of each division go up, and the bottom {count} go down.",o),t("Newcomers start at the bottom."),a&&t("The break between seasons is {time}.",{time:ae(a)}),s&&g("It ends after {count} season.","It ends after {count} seasons.",s)),Ae=({clock:e,round_seconds:n,break_seconds:o,review_pairings:s})=>w(t("Each player has {clock}.",{clock:At(e)}),n&&t("A game that is still going after {time} is decided as it stands.",{time:ae(n)}),s?t("An organiser starts each round."):o?t("Each round starts by itself, after a break of {time}.",{time:ae(o)}):t("Each round starts by itself, as soon as the last is over."));var Ln=32,Yn=3,Ht=(e,n,o)=>e.map((s,a)=>{if(o)return Gn(s,n);let r=n;if(s.format==="knockout"){let l=Wn(s,r,a===e.length-1);return n=l.pop()??r,w(...l.map(c=>st(c,s)))||jt(r)}return n=Math.min(r,s.advance??r),r<2?jt(r):s.format==="swiss"?Bn(s,r):Cn(s,r)}),jt=e=>g("With only {count} player, this stage is skipped.","With only {count} players, this stage is skipped.",e);function qt(e,n){let o=Math.min(Math.ceil(e/n),Math.floor(e/2)),s=Math.min(e,o*n);return Array.from({length:o},(a,r)=>Math.ceil((s-r)/o))}var st=(e,{table_size:n})=>w(g("{players} play at {count} table.","{players} play at {count} tables.",qt(e,n).length,{players:e}),n===2&&e%2&&t("One of them has a bye."));function Wn({table_size:e,advance:n,advance_per_table:o},s,a){let r=[s];for(;s>(n??1);){let l=qt(s,e),c=a&&s<=e;for(let m of l)s-=m-Math.min(o,m-1);if(r.push(s=Math.max(s,n??1)),c||!a&&!n)break}return r}function Bn(e,n){let o=Math.ceil(Math.log(n)/Math.log(e.table_size)-1e-9)+1;if(e.rounds)return st(n,e);let s=Math.max(Yn,o);return w(st(n,e),g("There is {count} round.","There are {count} rounds.",s))}function Cn({group_size:e},n){let o=Math.min(Math.ceil(n/(e??Ln)),Math.floor(n/2));return g("{players} play in {count} group.","{players} play in {count} groups.",o,{players:n})}function Gn({group_size:e},n){let o=e??n,s=Math.floor(n/o)+ +(n%o>=Math.max(2,o/2));return g("{players} play in {count} division.","{players} play in {count} divisions.",s||1,{players:n})}var at=e=>Array.from({length:e},(n,o)=>e-1-o),S=(e,n,o={})=>({format:e,table_size:n,points:at(n),rounds:null,group_size:null,advance:null,advance_per_table:1,duplicate:!1,...o}),we={league:null,clock:{bank_seconds:P,increment_seconds:12*Y,max_seconds:P},tie_breaks:["opponents_points","head_to_head","margin"],access:"open",max_players:v,starts_at:null,check_in_seconds:0,late_entry:!0,round_seconds:null,break_seconds:0,review_pairings:!1,seeding_ladder_id:null,allow_vacation:!1,allow_take_backs:!1,allow_bots:!1},Pe=[{name:t("Club evening"),hint:t("Three Swiss rounds for everyone and a final, with a fast clock."),players:12,settings:{...we,stages:[S("swiss",4,{rounds:3,advance:4}),S("knockout",4)],clock:{bank_seconds:5*A,increment_seconds:30,max_seconds:5*A},round_seconds:45*A,break_seconds:2*A}},{name:t("Knockout"),hint:t("One against one, over days. Lose, and you are out."),players:16,settings:{...we,stages:[S("knockout",2)]}},{name:t("Groups, then a knockout"),hint:t("Everyone gets a few games, and the best eight play on."),players:16,settings:{...we,stages:[S("round_robin",2,{group_size:4,advance:8}),S("knockout",2)]}},{name:t("Heats, semi-finals and a final"),hint:t("For a crowd. Table winners go on, with the best seconds."),players:40,settings:{...we,stages:[S("knockout",4,{advance:16}),S("knockout",4,{advance:4}),S("knockout",4)]}},{name:t("League"),hint:t("Divisions with promotion and relegation, season after season."),players:18,settings:{...we,stages:[S("round_robin",2,{group_size:6})],league:{promoted:1,break_seconds:P,seasons:null}}}];var Me=366*P,Jt=(e,n)=>Array.from({length:n-e+1},(o,s)=>e+s);function Vt(e,{index:n,isLast:o,isLeague:s,mostSeats:a,arriving:r}){let{format:l,table_size:c}=e,m=(h,_,x)=>W(h,`stages.${n}.${_}`,{type:"number",value:e[_],optional:!0,...x}),u=Jt(2,Math.max(a,c)).map(h=>B(h,g("{count} player","{count} players",h))),f=Jt(1,c-1).map(h=>B(h,g("The winner","The best {count}",h))),p=l==="knockout"?t("Empty for one round, with no runners-up."):t("Empty for all.");return i`
    <div class="pair">
      ${s?d:z(t("Format"),`stages.${n}.format`,Object.entries(Se),{value:l})}
      ${z(t("Table size"),`stages.${n}.table_size`,u,{value:c})}
      ${l==="swiss"?m(t("Rounds"),"rounds",{min:1,max:30,hint:t("Empty to suit the turnout.")}):d}
      ${s?m(t("Division size"),"group_size",{min:2,max:20,optional:!1}):d}
      ${l==="round_robin"&&!s?m(t("Group size"),"group_size",{min:2,max:32,hint:t("Empty for up to 32.")}):d}
      ${l==="knockout"&&c>2?z(t("From each table"),`stages.${n}.advance_per_table`,f,{value:e.advance_per_table}):d}
      ${o?d:m(t("How many go on"),"advance",{min:1,max:r,hint:p})}
    </div>
  `}function Kt({points:e,duplicate:n},o){let s=(r,l)=>W(t("Points for {place}",{place:D(l+1)}),`stages.${o}.points.${l}`,{type:"number",step:"any",value:r,min:0,max:1e3}),a=w(ge,t("It is worth it from about four tables."));return i`
    <details>
      <summary>${t("Points and duplicate play")}</summary>
      <div class="stack">
        <div class="pair by-place">${G(e.length,e.map(s))}</div>
        ${F(t("Duplicate play"),`stages.${o}.duplicate`,{on:n,hint:a})}
      </div>
    </details>
  `}function Zt(e,n,{format:o,table_size:s,points:a}){let r=l=>e.number(`stages.${n}.${l}`);return S(o,s,{points:o==="knockout"?a:a.map((l,c)=>r(`points.${c}`)),rounds:r("rounds")||null,group_size:r("group_size")||null,advance:Math.min(v,Math.max(0,Math.floor(r("advance"))))||null,advance_per_table:r("advance_per_table")||1,duplicate:e.isOn(`stages.${n}.duplicate`)})}function Qt(e,n,o){let s=o.text(`stages.${n}.format`),a=o.number(`stages.${n}.table_size`);s&&(e.format=s),a&&a!==e.table_size&&Object.assign(e,{table_size:a,points:at(a)})}function Ne(e){let n=e.flatMap(({points:o},s)=>{let a=(l,c)=>l>o[c-1]||c===o.length-1&&l===o[0],r=o.findIndex(a);return r<0?[]:[[`stages.${s}.points.${r}`,{code:"points_must_fall"}]]});if(n.length)throw new gt({status:422,faults:Object.fromEntries(n)})}var Xt=(e,n)=>i`
  <div class="pair">
    ${W(t("Up and down"),"league.promoted",{type:"number",value:e.promoted,min:0,max:Math.floor(n/2),hint:t("From each division.")})}
    ${W(t("Seasons"),"league.seasons",{type:"number",value:e.seasons,min:1,max:1e4,optional:!0,hint:t("Empty for no end.")})}
  </div>
  ${re(t("Break between seasons"),"league.break_seconds",{value:e.break_seconds,units:[P,Y,A],min:0,max:Me})}
`,en=e=>({promoted:e.number("league.promoted"),break_seconds:e.seconds("league.break_seconds")??0,seasons:e.number("league.seasons")||null});var ne={opponents_points:{name:t("Opponents' points"),meaning:t("The points that your opponents earned in a round, on average. It favours those who had the harder games."),valueOf:e=>T(e.opponents_points)},head_to_head:{name:t("Head to head"),meaning:t("How often you came above the players who are still level with you, less how often below."),valueOf:e=>e.head_to_head===null?"":ot(e.head_to_head)},margin:{name:t("Margin"),meaning:t("Your score less that of your best rival, added up over your games."),valueOf:e=>ot(e.margin)}};function tn(e){let{decided_by:n,games:o,seed:s}=e;if(!n||!o)return"";if(n==="seed")return t("tie-break: seed {seed}",{seed:s});let a=ne[n].valueOf(e);return{opponents_points:t("tie-break: opponents' points {value}",{value:a}),head_to_head:t("tie-break: head to head {value}",{value:a}),margin:t("tie-break: margin {value}",{value:a})}[n]}function nn({tie_breaks:e,league:n},o,s){if(o.format==="knockout")return i`<p>
      ${t("Whoever reached a later round stands higher. Within a round, the order goes by place at the table, then by margin, and then by seed.")}
    </p>`;let a=[...e.map(r=>ne[r]),{name:t("Seed"),meaning:t("The order in which the players began the stage.")}];return i`
    <p>
      ${t("Points by place: {points}.",{points:o.points.map(T).join(" – ")})}
      ${o.table_size>2?t("At a smaller table, first and last earn the same, and the places between are spread evenly."):""}
      ${t("Players who tie share their points, and a bye earns a winner's.")}
      ${o.duplicate?ge:""}
    </p>
    <p>${t("Players who are level on points are separated by these, in order:")}</p>
    <ol class="stage-list">
      ${a.map(({name:r,meaning:l})=>i`<li><b>${r}</b><br />${l}</li>`)}
    </ol>
    ${s&&!n?i`<p>${t("Across groups, all winners come before any second. They are compared by points a round, and then by margin a game.")}</p>`:d}
  `}var Dn=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game."),O=(e,n)=>i`<details class="folded">
    <summary>${e}</summary>
    <div class="stack">${n}</div>
  </details>`;function on(e){if(!e)return"";let n=new Date(e);return new Date(n.getTime()-n.getTimezoneOffset()*6e4).toISOString().slice(0,16)}var Re=({starts_at:e,check_in_seconds:n})=>[W(t("Start time"),"starts_at",{type:"datetime-local",value:on(e),optional:!0,hint:t("In your own time zone, {zone}. Leave it empty to start by hand.",{zone:Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_"," ")})}),re(t("Check-in before the start"),"check_in_seconds",{value:n||null,units:[A,Y,P],min:0,max:7*P,optional:!0,hint:t("Whoever does not say in that time that they are here is left out. Leave it empty for no check-in.")})];function Fe(e,{starts_at:n}){let o=e.text("starts_at");return{starts_at:o===on(n)?n:o?new Date(o).toISOString():null,check_in_seconds:e.seconds("check_in_seconds")??0}}var be=({max_players:e,access:n,late_entry:o,allow_bots:s,league:a})=>[W(t("Most players"),"max_players",{type:"number",value:e<v?e:null,min:2,max:v,optional:!0,hint:t("Those who come later go on a waiting list. Leave it empty for as many as come.")}),F(t("By invitation only"),"invitation",{on:n==="invitation"}),a?d:F(t("Allow late entries"),"late_entry",{on:o,hint:t("Only into a first stage that is Swiss, before its last round.")}),F(t("Players' own programs may join"),"allow_bots",{on:s,hint:s?t("Unticking this removes those that have joined."):""})],Le=(e,{league:n,late_entry:o})=>({max_players:e.number("max_players")||v,access:e.isOn("invitation")?"invitation":"open",late_entry:n?o:e.isOn("late_entry"),allow_bots:e.isOn("allow_bots")}),Ye=e=>[Wt(e.clock,Dn),re(t("Deadline for each round"),"round_seconds",{value:e.round_seconds,units:[A,Y,P],min:A,max:Me,optional:!0,hint:t("Games that are still going then are decided as they stand. Leave it empty for none.")}),re(t("Break between rounds"),"break_seconds",{value:e.break_seconds||null,units:[A,Y,P],min:0,max:Me,optional:!0}),F(t("Let me look at each round's pairings first"),"review_pairings",{on:e.review_pairings,hint:t("No round starts until an organiser starts it.")}),F(t("Vacation stops the clocks"),"allow_vacation",{on:e.allow_vacation,hint:t("The whole round then waits for a player who is away.")}),F(t("Allow take-backs"),"allow_take_backs",{on:e.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})],ie=e=>({clock:Bt(e),round_seconds:e.seconds("round_seconds"),break_seconds:e.seconds("break_seconds")??0,review_pairings:e.isOn("review_pairings"),allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs")});async function We(){return(await Promise.all([!0,!1].map(n=>b("GET /v1/ladders",{order:"active",mine:n})))).flatMap(({items:n})=>n)}function Be({tie_breaks:e,seeding_ladder_id:n},o){let s=new Map([B("",t("By lot")),...o.map(({id:r,name:l})=>B(r,l))]);n&&!s.has(n)&&s.set(n,t("The ladder that was chosen"));let a=Object.entries(ne).map(([r,{name:l}])=>B(r,l));return[z(t("Seeding"),"seeding_ladder_id",[...s],{value:n??"",hint:t("By lot, or by a ladder's standings. You can also name the top seeds before the start.")}),a.map((r,l)=>z(t("{place} tie-break",{place:D(l+1)}),"tie_breaks",[...a,B("",t("None"))],{value:e[l]??""})),i`<ul class="plain">
      ${Object.values(ne).map(({name:r,meaning:l})=>i`<li>
            <small><b>${r}</b><br />${l}</small>
          </li>`)}
    </ul>`]}var Ce=e=>({seeding_ladder_id:e.text("seeding_ladder_id")||null,tie_breaks:[...new Set(e.all("tie_breaks"))].filter(Boolean)});var zn=8,oe=class{constructor(n,o){this.settings=n,this.shown=structuredClone(n.stages),this.firstGuess=o,this.typed={...n,players:o}}stagesIn=n=>({stages:this.shown.map((o,s)=>Zt(n,s,o)),league:this.settings.league&&en(n)});follow=()=>{let n=document.querySelector("form");this.shown.forEach((a,r)=>Qt(a,r,new tt(n))),de();let o=new tt(n),s=Math.min(v,Math.max(2,Math.floor(o.number("players"))));this.typed={...this.settings,...this.stagesIn(o),...ie(o),players:s},ht()};#e(n){this.shown=n,de(),this.follow()}fields(n){let{shown:o,typed:s}=this,{league:a}=this.settings,r=(c,m)=>{let u=m+1,f=s.stages.slice(0,m).map(({advance:x})=>x??v),p={index:m,isLast:u===o.length,isLeague:!!a,mostSeats:n,arriving:Math.min(v,...f)},h=()=>this.#e(o.filter(x=>x!==c)),_=a?t("Each season"):t("Stage {number}",{number:u});return i`
        <div class="stage" role="group" aria-label=${_}>
          <div class="heading">
            <h3>${_}</h3>
            ${o.length>1?N(t("Remove"),h,{kind:"quiet small",label:t("Remove stage {number}",{number:u})}):d}
          </div>
          ${Vt(c,p)}
          ${a?Xt(a,s.stages[0].group_size??0):d}
          ${c.format==="knockout"?d:Kt(c,m)}
        </div>
      `},l=()=>this.#e([...o,S("knockout",o[0].table_size)]);return i`
      ${pt(o,c=>c,r)}
      ${a||o.length===zn?d:N(t("Add a stage"),l,{icon:"plus"})}
    `}preview(){let{stages:n,league:o,players:s}=this.typed,a=(r,l)=>i`<li>${Ee(this.typed,l)} <b>${r}</b></li>`;return i`
      <section class="preview" aria-label=${t("What will happen")}>
        <h2>${t("What will happen")}</h2>
        ${W(t("If this many play"),"players",{type:"number",value:this.firstGuess,min:2,max:v,optional:!0})}
        <ol class="stage-list">
          ${Ht(n,s,!!o).map(a)}
        </ol>
        <p>${Ae(this.typed)}</p>
      </section>
    `}};async function Un(){let e=L()?.guest??!0?jn:await Hn();return{title:t("New tournament"),view:()=>i`<div class="narrow stack">
        <h1>${t("New tournament")}</h1>
        ${e()}
      </div>`}}var jn=()=>i`
  <p class="note">
    <span>${t("An organiser needs an account.")}</span>
    <a class="button small" href=${me("/sign-up")}>${t("Sign up")}</a>
  </p>
`;async function Hn(){let[e,n]=await Promise.all([q(),We()]),o=new Lt(e,null),s=new oe(Pe[0].settings,Pe[0].players),a=({name:c,hint:m,settings:u,players:f})=>{let p=()=>{s=new oe(u,f),de()};return i`
      <label class="tick">
        <input
          type="radio"
          name="template"
          ?checked=${u===s.settings}
          @input=${p}
        />
        <span><span class="label">${c}</span><small>${m}</small></span>
      </label>
    `},r=()=>i`
    ${xe()} ${o.titleField()}
    <fieldset>
      <legend>${t("Begin from")}</legend>
      ${Pe.map(a)}
    </fieldset>
    ${G(s,s.preview())}
    <div>
      ${O(s.settings.league?t("Divisions and seasons"):t("Stages"),s.fields(o.title.max_players))}
      ${O(t("Start and sign-up"),[Re(s.settings),be(s.settings)])}
      ${O(t("Clock and rounds"),G(s,Ye(s.settings)))}
      ${O(t("Seeding and tie-breaks"),Be(s.settings,n))}
      ${O(t("Map and rules"),o.optionFields("ladder_presets"))}
    </div>
  `,l=async c=>{let m={...pe(c),...s.stagesIn(c),...Fe(c,s.settings),...Le(c,s.settings),...ie(c),...Ce(c),title:o.title.key,options:ke(o.title,c)};Ne(m.stages);let{id:u}=await b("POST /v1/tournaments",{},m);await se(`/tournaments/${u}`)};return()=>i`<div @input=${()=>s.follow()}>
      ${ue(r(),t("Create tournament"),l,{kind:"card"})}
    </div>`}var qn=12;async function Jn({params:e}){let n=await b("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id});if(!Oe(n))return yt(t("For organisers only"),t("Only a tournament's organisers can change its settings."));let[o,s]=await Promise.all([q(),We()]),a=o.find(({key:l})=>l===n.title),r=U(n)||!a?Vn(n):Kn(n,a,s);return{title:t("Tournament settings"),view:()=>i`
      <div class="narrow stack">
        <header>
          <h1>${t("Tournament settings")}</h1>
          <a href="/tournaments/${n.id}"><bdi>${n.name}</bdi></a>
        </header>
        ${G(n,r())}
      </div>
    `}}var Vn=e=>()=>ue(sn(e),t("Save settings"),n=>an(e,rt(pe(n),e)),{kind:"card"}),sn=({name:e,description:n})=>xe({name:e,description:n});function Kn(e,n,o){let{league:s,member_count:a}=e,r=e.status!=="registering",l=r&&!s?null:new oe(e,a>1?a:qn),c=s?t("The league has started, so its seeding and tie-breaks are fixed. Changes to the divisions apply from the next season."):t("The tournament has started, so its stages, seeding and tie-breaks are fixed. Running games keep their rules."),m=()=>i`
    ${r?i`<p class="note">${c}</p>`:d} ${sn(e)}
    ${l?.preview()}
    <div>
      ${l&&O(s?t("Divisions and seasons"):t("Stages"),l.fields(n.max_players))}
      ${r?O(t("Late sign-up"),be(e)):O(t("Start and sign-up"),[Re(e),be(e)])}
      ${O(t("Clock and rounds"),Ye(e))}
      ${r?d:O(t("Seeding and tie-breaks"),Be(e,o))}
      ${O(t("Map and rules"),Yt(n,e.options))}
    </div>
  `,u=f=>{let p={...pe(f),...l?.stagesIn(f),...Le(f,e),...ie(f),...!r&&{...Fe(f,e),...Ce(f)}};Ne(p.stages??[]);let h=rt(ke(n,f),e.options);return an(e,{...rt(p,e),...Object.keys(h).length&&{options:h}})};return()=>i`<div @input=${l?.follow}>
      ${ue(m(),t("Save settings"),u,{kind:"card"})}
    </div>`}function rt(e,n){let o=([s,a])=>JSON.stringify(a)!==JSON.stringify(n[s]);return Object.fromEntries(Object.entries(e).filter(o))}async function an({id:e},n){if(!Object.keys(n).length)return Xe(t("You changed nothing, so nothing was saved."));await b("PATCH /v1/tournaments/{tournament_id}",{tournament_id:e},n),Xe(t("Saved.")),await se(`/tournaments/${e}`)}function rn(e,n){let{stages:o,league:s,organiser_id:a,organiser_username:r,co_organisers:l,starts_at:c}=e,m=n.find(({key:p})=>p===e.title),f=k([...a&&r?[{account_id:a,username:r}]:[],...l]);return i`
    <details class="card explained" ?open=${!e.progress}>
      <summary>${s?t("How this league works"):t("How this tournament works")}</summary>
      <div class="stack">
        <ol class="stage-list">
          ${o.map((p,h)=>i`<li>${Ee(e,h)}</li>`)}
        </ol>
        <p>${Ae(e)} ${t("Running out of time forfeits the game.")}</p>
      </div>
    </details>
    <details class="card">
      <summary>${t("Rules and organisers")}</summary>
      ${Nt([...f?[[t("Organised by"),f]]:[],...c?[[t("Start time"),R(c)]]:[],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...m?Tt(m,e.options):[]])}
    </details>
  `}function ln({id:e,name:n}){let o=`${location.origin}/tournaments/${e}`,s=()=>navigator.share({title:n,url:o}).catch(()=>{});return i`
    <h3>${t("Share this tournament")}</h3>
    ${Pt(t("Link to this tournament"),o)}
    ${"share"in navigator?N(t("Share"),s):d}
  `}var Ge=0,V=({progress:e})=>Array.from({length:e?.stage??0},(n,o)=>o+1),le=(e,n)=>n.find(o=>String(o)===e.get("stage"))??n[n.length-1];function ce(e,n,o,s){let a=c=>c===Ge?t("Overall"):Ut(e,c),r=c=>se(`?${new URLSearchParams({view:n,stage:c})}`),l=o.map(c=>B(c,a(c)));return i`
    <h2 class="on-paper">${a(s)}</h2>
    ${o.length>1?i`<div class="chooser">${G(n,z(e.league?t("Season"):t("Stage"),"stage",l,{value:s,onChange:r}))}</div>`:d}
  `}var[cn,it]=[50,200],$=cn,dn=()=>$=cn;function mn(){return $=1/0,Z()}function M(e){let n=()=>($+=it,Z());return e?N(t("Show more"),n,{kind:"quiet"}):d}async function j(e,n,o=()=>!1){let s=[];for(let a;a!==null&&!o(s);){let r=await b(e,{limit:it,...n,after:a});s.push(...r.items),a=r.next}return s}var De=(e,n)=>j(e,{...n,limit:Math.min(it,$+1)},({length:o})=>o>$),ze=({id:e},n)=>j("GET /v1/tournaments/{tournament_id}/rounds",{tournament_id:e,stage:n});async function Ue({id:e},n,o){let s={tournament_id:e,stage:n,after:`${n}-${o-1}`,limit:1},{items:a,next:r}=await b("GET /v1/tournaments/{tournament_id}/rounds",s);return{round:a.at(0),hasNext:r!==null}}var $e=e=>[...new Set(e.map(({group:n})=>n))].sort((n,o)=>n-o).map(n=>[n,e.filter(({group:o})=>o===n)]);var je=({players:e})=>e.some(y),lt=e=>!e.sealed||je(e),qe=({tables:e})=>[...e.filter(je),...e.filter(n=>!je(n))],He=({absent:e,rank:n})=>e?t("absent"):n?D(n):"";function Je(e,{group:n,hasPoints:o,wentOn:s}){let{number:a,players:r,unseated:l,correction_reason:c}=e,m=t("Table {number}",{number:a}),u=r.every(({rank:p,points:h})=>p===null&&h!==null),f=p=>i`
    <li class=${y(p)?"mine":d}>
      ${He(p)?i`<small>${He(p)}</small>`:d}
      <span class="sitter">${X(p)}</span>
      ${s?.has(p.counts_for)?i`<span class="gained">${E("arrow-right")}<span class="unseen">${t("goes on")}</span></span>`:d}
      ${o&&p.points!==null?i`<b>${un(p.points)}</b>`:d}
    </li>
  `;return i`
    <section class="card seating" aria-label=${m}>
      <div class="heading">
        <h3>${m} ${n?i`<small>${n}</small>`:d}</h3>
        ${Zn(e)}
      </div>
      <ol>
        ${[...r].sort((p,h)=>(p.rank??0)-(h.rank??0)).map(f)}
      </ol>
      ${l.length?i`<small>${t("Dealt again without {names}.",{names:k(l)})}</small>`:d}
      ${u?i`<small>${t("This game counts for nothing, so its players are level.")}</small>`:d}
      ${c?i`<small>${t("Corrected by an organiser:")} <bdi>${c}</bdi></small>`:d}
    </section>
  `}var un=e=>g("{points} pt","{points} pts",e,{points:T(e)});function Zn(e){if(!lt(e))return i`<small
      >${e.finished?t("Over, and sealed"):t("In play, and sealed")}</small
    >`;let n=e.finished?t("See the game"):je(e)?t("Play"):t("Watch");return i`<a href="/games/${e.game_id}">${n}</a>`}function Ve({byes:e,bye_points:n,format:o}){if(!e.length)return d;let s=o==="knockout"?d:i`<b>${un(n)}</b>`;return i`
    <section class="card seating">
      <h3>${g("With a bye","With byes",e.length)}</h3>
      <ol>
        ${e.map(a=>i`<li class=${y(a)?"mine":d}><span class="sitter">${X(a)}</span>${s}</li>`)}
      </ol>
    </section>
  `}var ct=e=>V(e).filter(n=>ee(e,n).format==="knockout");async function pn(e){let n=ct(e),o=(await Promise.all(n.map(a=>ze(e,a)))).flat(),s=(a,r)=>{let l=Qn(o[r+1]),c=a.stage===e.stages.length&&a.tables.length===1&&!a.byes.length;return i`
      <div class="stack">
        <h2>${c?t("Final"):C(e,a.stage,a.round)}</h2>
        ${qe(a).slice(0,$).map(m=>Je(m,{wentOn:l}))}
        ${Ve(a)}
      </div>
    `};return{file:n.length>1?"rounds.csv":`rounds.csv?stage=${n[0]}`,view:()=>i`
      <p class="faint">
        ${t("An arrow marks those who went on. They are seeded again for each round, so a table is known only when its round starts.")}
      </p>
      <div class="bracket sideways" role="region" aria-label=${t("Bracket")} tabindex="0">
        ${o.map(s)}
      </div>
      ${M(o.some(({tables:a})=>a.length>$))}
    `}}var Qn=e=>new Set([...(e?.byes??[]).map(({account_id:n})=>n),...(e?.tables??[]).flatMap(({players:n,unseated:o})=>[...n.map(({counts_for:s})=>s),...o.map(({account_id:s})=>s)])]);var Xn=t("Each row says how its player did against each other one: W came above them, L below, and D level. A dot is a game that is not counted yet."),eo=t("Each round shows the player's place at their table, the points for it, and their opponents by their numbers in this table.");async function hn(e,n){let o=V(e).filter(p=>ee(e,p).format!=="knockout"),s=le(n,o),[a,r]=await Promise.all([j("GET /v1/tournaments/{tournament_id}/standings",{tournament_id:e.id,stage:s}),ze(e,s)]),l=r.map(to),c=ee(e,s).format==="round_robin",m=$e(a),u=$e(m.flatMap(([,p])=>p).slice(0,$)),f=([p,h],_)=>{let[,x]=m[_],H=m.length>1?te(e,p):"",I=c?x.map(K=>no(K,l)):so(l,x);return i`${H?i`<h3>${H}</h3>`:d}
    ${ao(H||t("Cross table"),h,I)}`};return{file:`cross-table.csv?stage=${s}`,view:()=>i`
      ${ce(e,"cross-table",o,s)}
      <p class="faint">${c?Xn:eo}</p>
      ${u.map(f)} ${M(a.length>$)}
    `}}var to=e=>({round:e,sittings:new Map(e.tables.flatMap(n=>n.players.map(o=>[o.counts_for,{table:n,own:o}])))}),fn=(e,n)=>lt(e)?i`<a href="/games/${e.game_id}">${n}</a>`:n,no=(e,n)=>({heading:i`${e.group_position}<span class="unseen"> ${e.username}</span>`,cell:o=>o===e?i`<span class="faint" aria-hidden="true">×</span>`:n.map(({sittings:s})=>{let[a,r]=[o,e].map(({account_id:l})=>s.get(l));return a&&a.table===r?.table?fn(a.table,oo(a.own,r.own)):d})});function oo(e,n){if(e.points===null)return i`•<span class="unseen">${t("In play")}</span>`;let o=Number(n.absent)-Number(e.absent)||(n.rank??0)-(e.rank??0);return o>0?i`<b>${_e("won, in one letter","W")}</b>`:o<0?i`<span class="lost">${_e("lost, in one letter","L")}</span>`:_e("drew, in one letter","D")}function so(e,n){let o=new Map(n.map(s=>[s.account_id,s.group_position]));return e.map(({round:s,sittings:a})=>({heading:t("Round {round}",{round:s.round}),cell({account_id:r}){let l=h=>h.some(_=>_.account_id===r),c=a.get(r);if(l(s.byes))return`${t("Bye")} · ${T(s.bye_points)}`;if(!c)return s.tables.some(({unseated:h})=>l(h))?t("absent"):"–";let{table:m,own:u}=c,f=m.players.filter(h=>h!==u).map(({counts_for:h})=>o.get(h)),p=u.points===null?t("In play"):[He(u),T(u.points)].filter(Boolean).join(" · ");return i`${fn(m,p)}<small
          >${t("v {opponents}",{opponents:f.join(", ")})}</small
        >`}}))}function ao(e,n,o){let s=a=>i`
    <tr class=${y(a)?"mine":d}>
      <th scope="row">
        <span><span class="faint">${a.group_position}</span>${X(a)}</span>
      </th>
      <td><b>${T(a.points)}</b></td>
      ${o.map(({cell:r})=>i`<td>${r(a)}</td>`)}
    </tr>
  `;return i`
    <div class="card sideways crossing" role="region" aria-label=${e} tabindex="0">
      <table>
        <thead>
          <tr>
            <th>${t("Player")}</th>
            <th>${t("Points")}</th>
            ${o.map(({heading:a})=>i`<th>${a}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${n.map(s)}
        </tbody>
      </table>
    </div>
  `}var ro={asked:t("You have withdrawn."),no_show:t("You made no move in your game, so you were withdrawn."),not_checked_in:t("You did not check in, so it started without you."),removed:t("The organiser has removed you from this tournament."),replaced:t("Another player has taken your place."),suspended:t("You were withdrawn while your account was suspended.")};function wn(e,n){let{your_game_id:o}=e,[s,...a]=U(e)?[io(e,n)]:Rt(e)?lo(e,n):mo(e);return o&&a.unshift(i`<a class="button primary" href="/games/${o}">${t("Go to my game")}</a>`),i`
    <p class="entry" role="status">${s||d}</p>
    ${a.some(Boolean)?i`<div class="actions">${a.filter(Boolean)}</div>`:d}
  `}function io({status:e,winners:n},{line:o}){return e!=="finished"||!o?"":n.some(y)?t("You won. Well played!"):t("You came {place}.",{place:D(o.position)})}function lo(e,n){let o=()=>b("POST /v1/tournaments/{tournament_id}/check-in",{tournament_id:e.id}),s=n.queuePlace&&t("You are {place} on the waiting list.",{place:D(n.queuePlace)});if(Ft(e))return[w(s,t("Check in before the start, or it starts without you.")),ve(t("Check in"),o,{kind:"primary"}),gn(e)];if(n.line?.fate==="eliminated")return[t("You are out. Thank you for playing.")];let a=e.check_in_open&&t("You have checked in.");return[w(s||co(e,n),a),gn(e)]}function co({progress:e,league:n,your_game_id:o},{line:s,hasBye:a,isSeated:r}){return e?o?t("Your game is on."):a?t("You have a bye in this round, which counts as a win."):r?t("Your game is over. The round goes on until every table has finished."):!s&&n?t("You play from the next season, in the bottom division."):e.round_running?t("You have no game in this round. You will be told when you have one."):s?.fate==="advanced"?t("You go on to the next stage."):s?.fate==="promoted"?t("You go up a division."):s?.fate==="relegated"?t("You go down a division."):t("You will be told when you have a game."):t("You have a place.")}function mo(e){let{id:n,you:o,access:s,takes_entries:a,league:r,member_count:l,max_players:c}=e,m={tournament_id:n},u=Ze=>ve(Ze,()=>b("POST /v1/tournaments/{tournament_id}/join",m),{kind:"primary"}),f=l>=c;if(o?.status==="invited"){let Ze=()=>b("POST /v1/tournaments/{tournament_id}/leave",{...m,if_status:"invited"}),In=(f||!a)&&t("If you accept, you go on the waiting list.");return[w(t("You are invited."),In),u(t("Accept")),ve(t("Decline"),Ze)]}let p=o?.left_reason,h=p?ro[p]:"",_=o?.has_a_place&&!r;if(p==="replaced"||o?.status==="removed"&&!J(e))return[h];if(!a&&!_)return[w(h,t("Sign-up has closed."))];let H=s==="open"||p&&p!=="asked"||J(e),I=L();if(!I||I.guest)return[H?t("Tournaments are for players with an account."):t("You need an account and an invitation to join."),i`<a class="button primary" href=${me("/sign-up")}>${t("Sign up")}</a>`,i`<a class="button" href=${me("/sign-in")}>${t("Sign in")}</a>`];if(!H)return[w(h,t("You need an invitation to join. Ask the organiser to invite your username, {username}.",{username:I.username}))];if(_)return[w(h,t("You can rejoin, and your results stand.")),u(t("Rejoin"))];let K=r?t("Newcomers play from the next season."):t("You can still join, from the next round.");return[w(h,e.progress&&K),u(f?t("Join the waiting list"):t("Join"))]}function gn(e){let{id:n,you:o,your_game_id:s,progress:a,access:r,waiting_count:l}=e,c=vt(u=>b("POST /v1/tournaments/{tournament_id}/leave",{tournament_id:n,if_status:o?.status==="waiting"?"waiting":"active",after_this_game:!s||u.isOn("after_this_game")})),m={title:t("Withdraw from this tournament?"),text:w(s&&t("This resigns your running game, unless you finish it first."),a?t("You get no more games, and your results so far stand."):t("You give up your place."),l&&o?.status==="active"&&e.takes_entries&&t("Someone on the waiting list takes it."),r!=="open"&&!J(e)&&t("You will need a new invitation to return.")),fields:s?F(t("Let me finish my game first"),"after_this_game",{on:!0}):void 0,yes:t("Withdraw")};return N(t("Withdraw"),()=>Mt(m,c),{kind:"quiet"})}var Ke=500,dt={id:"",stretches:new Map};async function bn(e){let n=[];for(let r=Math.floor(e.last_feed_seq/Ke);r>=0&&n.length<=$;r--)n.push(...await uo(e,r));let o=n.slice(0,$),s=n.length>o.length,a=r=>{let l=r.type==="ruling_made"||r.type==="result_annulled"?r.data.reason:r.type==="announced"&&r.data.text;return i`
      <div class="row">
        <span class="lines">
          <span>${$n(e,r)}</span>
          ${l?i`<span class="said quoted" dir="auto" .textContent=${l}></span>`:d}
          <small
            >${R(r.at)}
            ${r.game_id?i`· <a href="/games/${r.game_id}">${t("See the game")}</a>`:d}</small
          >
        </span>
      </div>
    `};return{view:()=>i`
      <h2 class="on-paper">${t("News")}</h2>
      ${Q(o.map(r=>({...r,id:r.seq})),a,t("Nothing has happened yet."))}
      ${M(s)}
    `}}async function uo(e,n){dt.id!==e.id&&(dt={id:e.id,stretches:new Map});let{stretches:o}=dt,s=o.get(n);if(s)return s;let a={tournament_id:e.id,after:String(n*Ke),limit:Ke},{items:r}=await b("GET /v1/tournaments/{tournament_id}/feed",a),l=r.filter(c=>$n(e,c)).reverse();return r.length===Ke&&o.set(n,l),l}function $n(e,n){let o=k(n.players);switch(n.type){case"announced":return t("{names} wrote to everyone:",{names:o});case"ruling_made":return fo(n.data,n.players);case"result_annulled":return t("A result was struck out.");case"game_dropped":return t("A game was cancelled, and counts for nothing.");case"member_joined":return t("{names} joined.",{names:o});case"member_left":return po(n.data.reason,o);case"settings_changed":return ho(n.data.fields);case"check_in_opened":return t("Check-in opened.");case"tournament_started":return t("Play began.");case"round_started":return t("{round} started.",{round:C(e,n.data.stage,n.data.round)});case"round_finished":return t("{round} ended.",{round:C(e,n.data.stage,n.data.round)});case"stage_finished":return n.data.is_a_season&&t("Season {number} was won by {names}.",{number:n.data.stage,names:o});case"tournament_finished":return g("The winner is {names}.","The winners are {names}.",n.players.length,{names:o});case"tournament_cancelled":return t("The tournament was called off.")}}var po=(e,n)=>({no_show:t("{names} did not turn up, and was withdrawn.",{names:n}),not_checked_in:t("{names} did not check in.",{names:n}),removed:t("{names} was removed.",{names:n}),replaced:t("{names} was replaced.",{names:n})})[e]??t("{names} withdrew.",{names:n});function ho(e){return e.includes("round_deadline")?t("The round's deadline was changed."):e.includes("starts_at")?t("The start time was changed."):e.includes("seeds")?t("The seeds were set."):t("The settings were changed.")}function fo({ruling:e,seconds:n},o){let s=k(o);return{clocks_paused:t("An organiser paused the clocks of {names}.",{names:s}),clocks_resumed:t("An organiser restarted the clocks of {names}.",{names:s}),time_added:t("An organiser gave {time} more to {names}.",{names:s,time:ae(n??0)}),game_ended:t("An organiser ended the game of {names}.",{names:s}),player_forfeited:t("An organiser ruled that {names} forfeits a game.",{names:s}),player_substituted:t("{newcomer} took the place of {leaver}.",{leaver:k(o.slice(0,1)),newcomer:k(o.slice(1))}),table_reseated:t("An organiser had a table dealt again, which concerns {names}.",{names:s}),result_corrected:t("An organiser corrected the result of {names}.",{names:s})}[e]}var mt={basis:"",part:{}};async function yn(e){let{you:n,progress:o,waiting_count:s,last_feed_seq:a,your_game_id:r}=e,l=JSON.stringify([n,o,s,r,o?.round_running||a]);return l!==mt.basis&&(mt={basis:l,part:await go(e)}),mt.part}async function go(e){let{id:n,you:o,progress:s,your_game_id:a}=e,r={tournament_id:n},l=u=>u.some(y);if(o?.status==="waiting")return{queuePlace:(await j("GET /v1/tournaments/{tournament_id}/members",r,l)).filter(({status:f})=>f==="waiting").findIndex(y)+1};if(!s||!o?.has_a_place||a)return{};let[c,m]=await Promise.all([j("GET /v1/tournaments/{tournament_id}/standings",r,l),s.round_running?Ue(e,s.stage,s.round):null]);return{line:c.find(y),hasBye:m?.round?.byes.some(y),isSeated:m?.round?.tables.some(({players:u})=>l(u))}}function _n(e){let{id:n,status:o,progress:s,starts_at:a}=e,[r,l]=wo(e),c=s?s.round_deadline??s.next_round_at:a,m=c&&!U(e)&&Ot(c)>0;return i`
    <div class="heading wrapping">
      <h2>${o==="finished"?E("trophy"):d} ${r}</h2>
      ${m?i`<span class="pill">${It(c)}</span>`:d}
    </div>
    <p>
      ${l}
      ${m?i`<a href="/v1/tournaments/${n}/calendar.ics" download="tournament.ics">${t("Add to calendar")}</a>`:d}
    </p>
  `}function wo(e){let{status:n,progress:o,winners:s,finished_at:a}=e;if(a){let u={date:Et(a)};return n==="cancelled"?[t("Called off"),t("It was called off on {date}.",u)]:[t("Won by {names}",{names:k(s)}),t("It ended on {date}.",u)]}if(!o)return[e.check_in_open?t("Check-in is open"):e.access==="open"?t("Sign-up is open"):t("By invitation only"),bo(e)];let{stage:r,round:l,rounds:c,round_deadline:m}=o;return o.round_running?[c?t("Round {round} of {rounds}",{round:l,rounds:c}):C(e,r,l),m?t("The round ends by {time}. Unfinished games are then decided as they stand.",{time:R(m)}):t("The round ends when its last game does.")]:[$o(e,o),yo(e,o)]}function bo(e){let{starts_at:n,check_in_seconds:o,check_in_open:s,member_count:a,max_players:r,waiting_count:l}=e,c=n&&new Date(Date.parse(n)-1e3*o).toISOString();return w(r<v&&g("Places taken: {taken} of {count}.","Places taken: {taken} of {count}.",r,{taken:a}),l&&g("{count} player waits for a place.","{count} players wait for a place.",l),n&&t("It starts on {time}, in your time zone.",{time:R(n)}),!n&&(J(e)?t("Share the link below. When everyone has joined, start it from Organise."):t("It starts when the organiser says so.")),c&&o&&!s&&t("Players must check in, from {time}.",{time:R(c)}))}function $o(e,{stage:n,round:o,stage_finished:s}){return!o&&!s?t("About to begin"):t("{round} is over",{round:s?fe(e,n):C(e,n,o)})}function yo(e,{next_round_at:n,next_round_paired:o,stage_finished:s}){let a=e.league&&s,r=a&&e.winners.length&&t("It was won by {names}.",{names:k(e.winners)});return n?w(r,t("The next round starts on {time}.",{time:R(n)})):!o||!e.review_pairings?w(r,a?t("The next season is paired once it has enough players."):t("The next round is being paired.")):w(r,J(e)?t("The next round's pairings wait for you, in Organise."):t("The next round waits for the organiser to start it."))}var _o={asked:t("withdrawn"),no_show:t("did not turn up"),not_checked_in:t("did not check in"),removed:t("removed"),replaced:t("replaced"),suspended:t("withdrawn")};async function vn({id:e,progress:n,check_in_open:o}){let s=await De("GET /v1/tournaments/{tournament_id}/members",{tournament_id:e}),a=s.slice(0,$),r=l=>{let c=[y(l)&&t("you"),l.bot_level&&t("a house bot"),l.seed&&t("seed {seed}",{seed:l.seed}),l.status==="waiting"&&t("on the waiting list"),l.left_reason&&_o[l.left_reason]];return i`
      <a class="row" href=${ye(l.username)}>
        <span class="lines"
          ><b><bdi>${l.username}</bdi></b
          ><small>${c.filter(Boolean).join(", ")}</small></span
        >
        ${o&&l.checked_in?i`<span class="pill gained">${t("checked in")}</span>`:d}
      </a>
    `};return{file:n?"standings.csv":void 0,view:()=>i`
      <h2 class="on-paper">${t("Players")}</h2>
      ${Q(a,r,t("Nobody has joined yet."))} ${M(s.length>a.length)}
    `}}var vo=t("Every table has the same deals, so each game is sealed until the round ends: only its own players can open it. Points can change until then.");async function kn(e,n){let o=V(e),s=le(n,o),a=s===e.progress?.stage?e.progress.round:0,r=Number(n.get("round")?.match(/^\d{1,3}$/))||a||1,{round:l,hasNext:c}=await Ue(e,s,r),m=(u,f,p)=>i`<a class="button square" href="?view=rounds&stage=${s}&round=${u}" aria-label=${p}
      >${E(f)}</a
    >`;return{file:`rounds.csv?stage=${s}`,view:()=>i`
      ${ce(e,"rounds",o,s)}
      <div class="heading">
        <h2>${t("Round {round}",{round:r})}</h2>
        <div class="actions">
          ${r>1?m(r-1,"chevron-left",t("Previous round")):d}
          ${c?m(r+1,"chevron-right",t("Next round")):d}
        </div>
      </div>
      ${l?ko(e,l):i`<p class="empty">${t("This round has not been played.")}</p>`}
    `}}function ko(e,n){let{tables:o,format:s}=n,a=o.some(({group:l})=>l>1),r=l=>Je(l,{group:a?te(e,l.group):"",hasPoints:s!=="knockout"});return i`
    ${o.some(({sealed:l})=>l)?i`<p class="note">${vo}</p>`:d}
    <div class="seatings">${qe(n).slice(0,$).map(r)} ${Ve(n)}</div>
    ${M(o.length>$)}
  `}var xn="GET /v1/tournaments/{tournament_id}/standings",xo={advanced:t("goes on"),eliminated:t("out"),promoted:t("goes up"),relegated:t("goes down")},To={left:t("withdrawn"),removed:t("removed")};async function Sn(e,n){let{id:o,league:s,status:a}=e,r=V(e),l=!s&&r.length>1?[Ge]:[],c=a==="finished"?[...r,...l]:[...l,...r],m=le(n,c),u=m===Ge?null:ee(e,m),f={tournament_id:o,stage:m||void 0},p=u?.format==="round_robin"&&!s,h=await(p?j(xn,f):De(xn,f));p&&h.sort((I,K)=>I.group-K.group);let _=!!u&&h.some(({group:I})=>I>1),x=h.slice(0,$),H=([I,K])=>i`
    <h3>${te(e,I)}</h3>
    ${Tn(e,u,K,te(e,I))}
  `;return{file:m?`standings.csv?stage=${m}`:"standings.csv",view:()=>i`
      ${ce(e,"standings",c,m)}
      ${_?$e(x).map(H):Tn(e,u,x)}
      ${M(h.length>x.length)}
      <section class="stack explained faint">
        <h3>${t("How the order is decided")}</h3>
        ${u?nn(e,u,_):i`<p>${t("Whoever reached a later stage stands higher. Within a stage, its own standings decide.")}</p>`}
      </section>
    `}}function Tn(e,n,o,s){let a=n&&n.format!=="knockout",r=a?e.tie_breaks.map(c=>ne[c]):[],l=c=>i`
    <tr class=${y(c)?"mine":d}>
      <td class="number">${s?c.group_position:c.position}</td>
      <th scope="row">
        ${X(c)} ${So(c,!!n)}
        <small
          >${[To[c.status],n&&tn(c)].filter(Boolean).join(", ")}</small
        >
      </th>
      ${a?i`<td class="number"><b>${T(c.points)}</b></td>`:d}
      ${n?i`<td class="number">${c.wins}/${c.games}</td>`:i`<td class="number faint"><small>${fe(e,c.stage)}</small></td>`}
      ${r.map(({valueOf:m})=>i`<td class="number roomy">${m(c)}</td>`)}
    </tr>
  `;return i`
    <table class="card standings placings" aria-label=${s??t("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${t("Place")}</span></th>
          <th>${t("Player")}</th>
          ${a?i`<th class="number">${t("Points")}</th>`:d}
          <th class="number">${n?t("Won"):t("Reached")}</th>
          ${r.map(({name:c})=>i`<th class="number roomy">${c}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${o.map(l)}
      </tbody>
    </table>
  `}function So({has_won:e,fate:n},o){return e?i`<span class="pill bright">${t("winner")}</span>`:!n||!o?d:i`<span class="pill ${n==="advanced"||n==="promoted"?"gained":"faint"}"
    >${xo[n]}</span
  >`}var[Oo,Io]=[3e3,15e3],Eo=200;function On(e,n){if(n.aborted)return;let o=async()=>{if(document.hidden)return;let a=await b("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}).catch(()=>e);!n.aborted&&JSON.stringify(a)!==JSON.stringify(e)&&Z()},s=setInterval(o,Ao(e)?Oo:Io);n.addEventListener("abort",()=>clearInterval(s)),document.addEventListener("visibilitychange",o,{signal:n}),wt.whenAnyComes(o,n)}function Ao({clock:e,progress:n,finished_at:o,member_count:s,review_pairings:a}){let r=n&&!n.round_running&&!n.next_round_at&&!(a&&n.next_round_paired);return!o&&s<=Eo&&(e.bank_seconds<=Y||r)}function Po(e){let{progress:n}=e,o=ct(e).length;return[["standings",t("Standings"),Sn,n],["rounds",t("Rounds"),kn,n],["bracket",t("Bracket"),pn,o],["cross-table",t("Cross table"),hn,n&&n.stage>o],["players",t("Players"),vn,!0],["news",t("News"),bn,!0]].filter(([,,,a])=>a).map(([a,r,l])=>({key:a,name:r,read:l}))}async function Mo({params:e,query:n,signal:o,isReload:s}){s||dn();let a=await b("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}),r=Po(a),l=r.find(({key:h})=>h===n.get("view"))??r[0],[c,m,u]=await Promise.all([q(),yn(a),l.read(a,n)]);On(a,o);let f=h=>i`<a href="?view=${h.key}" aria-current=${h===l?"page":d}
      >${h.name}</a
    >`,p=i`<div class="stack aside">
    ${ln(a)} ${rn(a,c)}
  </div>`;return{title:a.name,view:()=>i`
      ${No(a,c)}
      <div class="tournament">
        <section class="card now" aria-label=${t("Now")}>
          ${_n(a)} ${wn(a,m)}
        </section>
        ${a.progress?d:p}
        <div class="stack results">
          <nav class="tabs" aria-label=${t("Views of the tournament")}>${r.map(f)}</nav>
          ${ft(u.view)} ${Ro(a,u)}
        </div>
        ${a.progress?p:d}
      </div>
    `}}function No(e,n){let{id:o,name:s,description:a}=e;return i`
    <header class="heading wrapping">
      <div>
        <h1><bdi>${s}</bdi></h1>
        <p class="faint">${Ie(e,n)}</p>
      </div>
      ${Oe(e)?i`<div class="actions">
              <a class="button" href="/tournaments/${o}/organise"
                >${E("users")}${t("Organise")}</a
              >
              <a class="button" href="/tournaments/${o}/settings"
                >${E("settings")}${t("Edit")}</a
              >
            </div>`:d}
    </header>
    ${a?i`<p class="said" dir="auto" .textContent=${a}></p>`:d}
  `}var Ro=({id:e},{file:n})=>i`
  <div class="actions">
    ${n?i`<a class="button small" href="/v1/tournaments/${e}/${n}" download=${n.split("?")[0]}>${E("download")}${t("Download as CSV")}</a>`:d}
    ${N(t("Print"),()=>mn().then(()=>print()),{kind:"small"})}
  </div>
`;export{Un as openNewTournament,Mo as openTournament,Jn as openTournamentSettings,Pn as openTournaments};
