// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as jo,$a as _s,$b as yr,A as lt,Aa as $s,Ab as En,B as v,Ba as qo,C as st,Ca as Lt,Cb as cr,D as q,Da as ke,Db as Ts,E as Eo,Eb as Ze,F as ps,Fa as Sn,Fb as Os,G as Po,Ga as Nt,Gb as Je,Ha as U,Hb as Ss,I as w,Ia as Ko,Ib as As,J as fs,Ja as vs,Jb as Ms,K as ft,Ka as ks,Kb as lr,L as It,La as Ve,Lb as Is,M as Co,Ma as Vo,Mb as Se,N as P,Na as An,O as Et,Oa as be,Ob as mr,P as Lo,Pa as nt,Q as No,Qa as Zo,R as Ro,Ra as Jo,Rb as ur,S as Bo,Sa as _e,Sb as dr,T as ge,Ta as yt,U as Yo,Ua as N,Ub as hr,V as Do,Va as zo,Vb as pr,W as we,Wa as oe,Wb as fr,X as H,Xa as bs,Xb as vt,Y as Wo,Ya as xe,Yb as gr,Z as M,Za as mt,Zb as Pn,_ as V,_a as Te,_b as wr,a as X,aa as Ue,ab as Qo,b as tt,ba as G,bb as Mn,c as ms,ca as Ho,cb as Xo,d as Oo,da as F,db as xs,dc as $r,e as pe,ea as Pt,eb as tr,ec as vr,f as l,fa as Go,fb as er,g as A,ga as gs,h,ha as ws,hb as K,i as So,ia as Fo,ib as Rt,j as fe,ja as ys,jb as sr,k as et,ka as Ct,l as us,la as qe,lb as Oe,m as pt,ma as ye,mb as Vt,n as Ao,na as On,nb as nr,o as E,oa as Uo,ob as Zt,pa as z,pb as or,q as ds,qa as gt,qb as rr,r as Mo,ra as qt,rb as $t,s as Gt,sa as x,sb as ar,t as Ft,ta as $e,tb as ir,u as hs,ua as Z,ub as ut,v as Io,va as wt,vb as _t,w as Ut,wa as St,wb as In,x as Mt,xa as Ke,ya as Kt,z as n,za as ve}from"./chunk.js";var tc=5e3,ze=new Map,Cn=new AbortController,Es=()=>`turn.${P()?.id}.`;function kr(){let e=()=>{for(let t of ms(Es()))Cs(t)?.catch(()=>{})};e(),pe(()=>{Cn.abort(),Cn=new AbortController,ze.clear(),e()})}function br(e,t){return tt(Es()+e,{key:Co(),turn:t,at:Date.now()}),Cs(e)}var _r=e=>X(Ln(e)),Ps=e=>tt(Ln(e),null),Ln=e=>`lost-turn.${P()?.id}.${e}`;function Cs(e){let t=X(Es()+e);if(t)return ze.has(t.key)||ze.set(t.key,ec(e,t)),ze.get(t.key)}async function ec(e,{key:t,turn:s,at:o=0}){let[r,a]=[Es()+e,Ln(e)],i=()=>X(r)?.key===t&&tt(r,null),c=()=>w("POST /v1/games/{game_id}/turns",{game_id:e},s,t);try{let m=await ft(c,Cn.signal,nc);return i(),H.refresh(),m}catch(m){if(!(m instanceof q))throw m;if(i(),o<performance.timeOrigin||Date.now()-o>tc){let u=sc(m);tt(a,u),V(u,`/games/${e}`)}throw m}finally{ze.delete(t)}}var sc=({status:e,message:t})=>e===409?n("A turn that you made while offline was not played. The game had moved on when it arrived."):n("A turn that you made while offline was not played. {why}",{why:t}),nc=e=>Eo(e)&&e.status!==500;var xr=()=>"serviceWorker"in navigator&&"PushManager"in window,Ls=()=>X(`push.${P()?.id}`);async function Tr(){let e=o=>new q({status:403,detail:o});if(await Notification.requestPermission()!=="granted")throw e(n("Notifications are blocked. Allow them in the browser's settings for this site."));let{id:t,active:s}=await Or().catch(o=>{throw o instanceof q?o:e(n("This browser's push service did not answer."))});s||await Sr(t,{active:!0})}async function Ns(){Ls()&&Notification.permission==="granted"&&await Or()}async function Or(){let{vapid_public_key:e}=await Pt(),{pushManager:t}=await navigator.serviceWorker.ready,s=await t.getSubscription();s&&oc(s)!==e&&await s.unsubscribe();let r=(await t.subscribe({userVisibleOnly:!0,applicationServerKey:e})).toJSON(),a=await w("POST /v1/me/channels",{},{kind:"web_push",subscription:r}),i=await rc(Ls(),a);return tt(`push.${P()?.id}`,i.id),i}function oc({options:e}){let t=new Uint8Array(e.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...t)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}async function rc(e,t){if(!e||e===t.id)return t;let s=(await G("GET /v1/me/channels",{})).find(({id:a})=>a===e);if(!s)return t;let o=!!s.last_error,r=await Sr(t.id,{types:s.types,active:s.active||o});return await w("DELETE /v1/me/channels/{channel_id}",{channel_id:e}),r}var Sr=(e,t)=>w("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t);var R=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),S=({from:e,to:t},s=.5)=>({x:e.x+s*(t.x-e.x),y:e.y+s*(t.y-e.y)}),W=(e,t,s)=>Math.max(t,Math.min(s,e));function Ar(e,t){let{from:s,to:o}=t,r=(e.x-s.x)*(o.x-s.x)+(e.y-s.y)*(o.y-s.y);return R(e,S(t,W(r/(R(s,o)**2||1),.2,.8)))}function Bt(e,t){let[s,o]=[void 0,1/0];for(let r of e){let a=t(r);a<o&&([s,o]=[r,a])}return s}function Jt(e,t){let[s,o]=[e.map(({x:i})=>i),e.map(({y:i})=>i)],[r,a]=[Math.min(...s)-t,Math.min(...o)-t];return{x:r,y:a,width:Math.max(...s)+t-r,height:Math.max(...o)+t-a}}var dt=e=>e.map(({from:t,to:s})=>`M${B(t)}L${B(s)}`).join(""),Nn=e=>`M${e.map(B).join("L")}`,B=({x:e,y:t})=>`${e.toFixed(1)} ${t.toFixed(1)}`,xt=(e,t)=>Math.atan2(t.y-e.y,t.x-e.x)*180/Math.PI,Yt=({x:e,y:t},s,o)=>({x:e-s/2,y:t-o/2,width:s,height:o}),zt=(e,t)=>t.filter(({x:s,y:o,width:r,height:a})=>e.x<s+r&&s<e.x+e.width&&e.y<o+a&&o<e.y+e.height).length;function re(e,t){let[s,o]=[e.x+e.width/2,e.y+e.height/2],r=0;for(let{from:a,to:i,width:c}of t){let[m,u]=[(e.width+c)/2,(e.height+c)/2],[d,p]=[i.x-a.x,i.y-a.y];if(Math.abs(a.x+d/2-s)>m+Math.abs(d)/2||Math.abs(a.y+p/2-o)>u+Math.abs(p)/2)continue;Math.abs((s-a.x)*p-(o-a.y)*d)<=m*Math.abs(p)+u*Math.abs(d)&&r++}return r}var Dt=(e,t)=>e.map(({from:s,to:o})=>({from:s,to:o,width:t})),ae=e=>({from:e,to:e}),Rs=(e,{x:t,y:s,width:o,height:r})=>t>=e.x&&s>=e.y&&t+o<=e.x+e.width&&s+r<=e.y+e.height,Qe=(e,t,s=0)=>({...t,x:W(t.x,e.x+s,e.x+e.width-t.width-s),y:W(t.y,e.y+s,e.y+e.height-t.height-s)});var ac={transamerica:["usa","europe"],"first-journey":["usa","europe"]},Rn=new Map;async function Bs({title:e,key:t}){let s=`${e}-${t}`;if(!ac[e]?.includes(t)||Rn.has(s))return;let o=await ws(`scenery/${s}.json`);o&&Rn.set(s,o)}function Mr({map:e,ground:t}){let s=Rn.get(`${e.title}-${e.key}`);return s?A`<g transform="scale(${t.unit.x} ${t.unit.y})">
    <path class="shallows" d=${s.land} />
    <path class="land" d=${s.land} />
    <path class="borders" d=${s.borders} />
  </g>`:ic(t.links)}function ic(e){let t=e.map(({from:o,to:r})=>R(o,r)).sort((o,r)=>o-r),s=Math.max(.9*t[t.length>>1],60);return A`
    <path class="island-shallows" d=${dt(e)} stroke-width=${s+16} />
    <path class="island" d=${dt(e)} stroke-width=${s} />
  `}var Bn=()=>X("theme")??"auto";function Ir(e){tt("theme",e),Yn()}function Yn(){document.documentElement.dataset.theme=Bn()}var Ys=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var Er=3,Ds=class{#t=null;bounds={x:0,y:0,width:1,height:1};width=1;height=1;footroom=0;get whole(){let{x:t,y:s,width:o,height:r}=this.bounds,a=Math.max(1,this.height-this.footroom),i=Math.min(this.width/o,a/r,Er/2);return{x:t+o/2,y:s+(r+this.footroom/i)/2,scale:i}}get isZoomed(){return this.#t!==null}get shot(){return this.#t?this.#e(this.#t):this.whole}set shot(t){this.#t=t.scale>1.01*this.whole.scale?this.#e(t):null}toScreen(t,{x:s,y:o,scale:r}=this.shot){return{x:(t.x-s)*r+this.width/2,y:(t.y-o)*r+this.height/2}}toBoard(t){let{x:s,y:o,scale:r}=this.shot;return{x:(t.x-this.width/2)/r+s,y:(t.y-this.height/2)/r+o}}moved(t,s,o){let{x:r,y:a}=this.toBoard(t),i=W(o,this.whole.scale,Er);return{x:r-(s.x-this.width/2)/i,y:a-(s.y-this.height/2)/i,scale:i}}framing(t,s){let{x:o,y:r,width:a,height:i}=Jt(t,70),c=Math.min(s,this.width/a,this.height/i);return{x:o+a/2,y:r+i/2,scale:c}}#e({x:t,y:s,scale:o}){let r=this.whole,a=Math.min(60,400*Math.max(0,o/r.scale-1)),i=Math.max(0,this.bounds.width/2-(this.width/2-a)/o),c=Math.max(0,this.bounds.height/2-(this.height/2-a)/o);return{x:W(t,r.x-i,r.x+i),y:W(s,r.y-c,r.y+c),scale:o}}};var Pr={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}},Cr={PageDown:1,n:1,PageUp:-1,p:-1},Lr=(e,t)=>Bt(e,s=>R(S(s),t));function Nr(e,t,s){if(e in Cr)return s.at((s.indexOf(t)+Cr[e])%s.length);if(!(e in Pr))return;let[o,r]=[Pr[e],S(t)];return Bt(s,i=>{let{x:c,y:m}=S(i),u=(c-r.x)*o.x+(m-r.y)*o.y,d=Math.abs((c-r.x)*o.y-(m-r.y)*o.x);return u>1?u+2*d:1/0})??t}var cc=8;function Rr(e,t){let s=new Map,o=!1;function r({clientX:a,clientY:i}){let{left:c,top:m}=e.getBoundingClientRect();return{x:a-c,y:i-m}}e.addEventListener("pointerdown",a=>{a.button||a.target.closest("button")||(e.setPointerCapture(a.pointerId),s.set(a.pointerId,r(a)),o=s.size>1)}),e.addEventListener("pointermove",a=>{let[i,c]=[s.get(a.pointerId),r(a)];if(!i||!(o||=R(i,c)>cc))return;let m=[...s].find(([d])=>d!==a.pointerId)?.[1];if(s.set(a.pointerId,c),!m)return t.move(i,c,1);let u=R(m,c)/(R(m,i)||1);t.move(S({from:i,to:m}),S({from:c,to:m}),u)}),e.addEventListener("pointerup",a=>{s.delete(a.pointerId)&&!o&&t.tap(r(a),a.pointerType==="touch")}),e.addEventListener("pointercancel",({pointerId:a})=>s.delete(a)),e.addEventListener("touchmove",a=>a.preventDefault(),{passive:!1}),e.addEventListener("wheel",a=>{a.preventDefault();let i=a.deltaY*(a.deltaMode?30:1)*(a.ctrlKey?.01:.002);t.move(r(a),r(a),Math.exp(-Math.max(-.4,Math.min(.4,i))))},{passive:!1})}var lc=Array.from({length:16},(e,t)=>{let s=t*Math.PI/8;return{right:Math.sin(s),below:-Math.cos(s),cost:t%4?1.5:0}}),mc={plain:[0,3],wanted:[0,6,14,24,36,50,66,84,104,128]},uc=e=>.3*e+.04*e**2,Br=1e3,dc=.3,Yr=document.createElement("canvas").getContext("2d");function Dr(e,t,s){let{names:o,ground:r,cityRadius:a,keepClear:i,betterClear:c,openings:m=[]}=e,{scale:u}=t.shot,d=_=>Dn(_,a,u),p=({x:_,y:D})=>({x:_*u,y:D*u}),[f,y,$]=[i,c,m].map(_=>_.map(({from:D,to:C,width:At})=>({from:p(D),to:p(C),width:At*u}))),g=o.map(_=>Yt(p(_.at),1.5*d(_),1.5*d(_))),{width:T,height:O}=r.bounds,Y=Yt(p(t.whole),Math.max(T*u,t.width),Math.max(O*u,t.height)),b=t.toScreen({x:0,y:0}),I={x:-b.x,y:-b.y,width:t.width,height:t.height},j=[],k=[{...s,x:s.x-b.x,y:s.y-b.y}],L=_=>2*zt(_,k)+zt(_,g)+re(_,f);for(let _ of o.toSorted((D,C)=>+C.wanted-+D.wanted)){if(!_.wanted&&u<dc)continue;let D=W(14*u,_.wanted?11:r.leastNameSize,15),C=_.wanted&&Rs(I,Yt(p(_.at),0,0)),At=hc(_,p(_.at),d(_),D).map(J=>({...J,box:Qe(C?I:Y,J.box,2)})),ct=Bt(At,({box:J,cost:ne})=>ne+Br*L(J)+(_.wanted?12:4)*re(J,y)+(_.wanted?12:Br)*re(J,$));!ct||!_.wanted&&L(ct.box)+re(ct.box,$)||(j.push({name:_,box:ct.box,size:D}),k.push(ct.box))}return j}var Dn=({wanted:e},t,s)=>e?Math.max(1.4*t*s,8):t*s;function hc({text:e,wanted:t},s,o,r){Yr.font=`700 ${r}px Figtree, sans-serif`;let a=t?3.5:1,[i,c]=[Yr.measureText(e).width+2*a,r+a];return mc[t?"wanted":"plain"].flatMap(m=>lc.map(({right:u,below:d,cost:p})=>{let f=o+1.5+m,y=s.x+u*f+W(1.5*u,-1,1)*i/2,$=s.y+d*f+W(3*d,-1,1)*c/2;return{box:Yt({x:y,y:$},i,c),cost:p+uc(m)}}))}var pc=12;function jr(e,t,s,o){let{width:r,height:a}=t,i=t.toScreen({x:0,y:0}),c={x:0,y:0,width:r,height:a},m=e.map(({name:g,box:T,size:O})=>{let Y={...T,x:T.x+i.x,y:T.y+i.y};return{name:g,size:O,box:Y,city:t.toScreen(g.at)}}),u=m.filter(({name:g})=>g.wanted),d=u.filter(({city:g})=>Rs(c,Yt(g,0,0))),p=u.filter(g=>!d.includes(g)),f=[o];for(let g of d)f.push(g.box=Qe(c,g.box,2));for(let g of p){let T=g.box=Qe(c,g.box,pc),O=Math.sign(a/2-T.y)||1;for(;zt(T,f);)T.y+=O*(T.height+2);f.push(T)}let y=u.map(({box:g})=>g);return[m.filter(({name:g,box:T})=>!g.wanted&&!zt(T,y)).map(g=>A`<g class="name">${Hr(g)}</g>`),d.map(g=>A`<g class="name wanted ${g.name.kind}">${fc(g,Dn(g.name,s,t.shot.scale))}${Wr(g)}</g>`),p.map(g=>A`<g class="name wanted away ${g.name.kind}">${gc(g)}${Wr(g)}</g>`)]}var Hr=({name:e,box:t,size:s})=>A`<text x=${t.x+t.width/2} y=${t.y+t.height/2} font-size=${s}>${e.text}</text>`;function Wr(e){let{x:t,y:s,width:o,height:r}=e.box;return A`<rect x=${t} y=${s} width=${o} height=${r} rx="4" />${Hr(e)}`}var Gr=({box:e,city:t})=>({x:W(t.x,e.x,e.x+e.width),y:W(t.y,e.y,e.y+e.height)});function fc(e,t){let s={from:e.city,to:Gr(e)},o=S(s,Math.min(1,t/R(s.from,s.to)));return A`<path class="leader" d=${dt([{...s,from:o}])} />`}function gc(e){let t=Gr(e),s=`translate(${B(t)}) rotate(${xt(t,e.city)})`;return A`<path d="M-3 -6L10 0L-3 6Z" transform=${s} />`}var Ae=(e,t,s)=>A`
  <g class="tag ${s}" transform="translate(${B(e)})">
    <g><rect x="-7.5" y="-7.5" width="15" height="15" rx=${s.includes("costly")?2:7.5} /><text>${t}</text></g>
  </g>
`;function Me(e,{x:t,y:s},o){let r=`animation-delay: ${e}ms; transform-origin: ${t}px ${s}px`;return A`<g class="arriving" .style=${r}>${o}</g>`}var Ws=(e,t)=>A`
  <path class="verdict-mark better" d=${dt(t)} />
  <path class="verdict-mark played" d=${dt(e)} />
`,js=(e,t)=>[...e.slice(-1).map(s=>({at:S(s),text:n("Played"),wanted:!0,kind:"played"})),...t.slice(-1).map(s=>({at:S(s),text:n("Better"),wanted:!0,kind:"better"}))],Fr=e=>A`
  <g class="beacon" transform="translate(${B(e)})"><g><circle r="13" /><circle r="13" /></g></g>
`;var Wn=40,Ie=1.6,Ur=[{isRight:!0,isLow:!0},{isRight:!1,isLow:!0},{isRight:!0,isLow:!1},{isRight:!1,isLow:!1}];function qr(e,{links:t,reach:s}){for(let o of[0,.25,.5,.75,1]){e.footroom=o*Wn;let{whole:r}=e,a=t.map(({from:c,to:m})=>({from:e.toScreen(c,r),to:e.toScreen(m,r),width:2*s*r.scale})),i=Ur.find(c=>!re(jn(c,e,1),a));if(i)return i}return Ur[0]}function jn({isRight:e,isLow:t},s,o=s.isZoomed?3:1){let[r,a]=[o*Wn,Wn];return{x:e?s.width-r:0,y:t?s.height-a:0,width:r,height:a}}var Kr=({isRight:e,isLow:t},s,o)=>l`
  <div class="zoom ${e?"right":"left"} ${t?"low":"high"}">
    ${Z("plus",n("Zoom in"),()=>o(Ie),{repeats:!0})}
    ${s?[Z("minus",n("Zoom out"),()=>o(1/Ie),{repeats:!0}),Z("maximize",n("Show the whole board"),()=>o(0))]:h}
  </div>
`;var Hn=24,wc=16,yc=220,Vr=["Enter"," "],Zr={"+":Ie,"=":Ie,"-":1/Ie,0:0},Ee=e=>l`<game-board class="board" .scene=${e}></game-board>`,Wt=e=>document.querySelector("game-board")?.lookAt(e),Gn=class extends HTMLElement{#t=new Ds;#e=null;#s=null;#n={key:"",placed:[]};#o=0;#r=null;#i="";#a=!0;#u=new ResizeObserver(([{contentRect:t}])=>{Object.assign(this.#t,{width:t.width||1,height:t.height||1}),this.#r=null,this.#a||=!!this.#e.focus?.length,this.#c()});constructor(){super(),Rr(this,{move:(t,s,o)=>{cancelAnimationFrame(this.#o),this.#t.shot=this.#t.moved(t,s,this.#t.shot.scale*o),this.#c()},tap:(t,s)=>this.#h(t,s)})}#l=()=>{this.#n.key="",this.#c()};connectedCallback(){this.#u.observe(this),document.fonts.addEventListener("loadingdone",this.#l)}disconnectedCallback(){document.fonts.removeEventListener("loadingdone",this.#l),this.#u.disconnect()}set scene(t){(this.#e?.ground!==t.ground||this.#e.chapter!==t.chapter)&&(cancelAnimationFrame(this.#o),this.#a=!0,this.#r=null),this.#t.bounds=t.ground.bounds,this.#e=t;let{names:s,keepClear:o,betterClear:r,openings:a}=t;this.#i=JSON.stringify([s,o,r,a]),this.#c()}lookAt(t){let s=this.#t,o=({x:r,y:a})=>Math.min(r,a,s.width-r,s.height-a)>Hn;!s.isZoomed||t.every(r=>o(s.toScreen(r)))||this.#w(s.framing(t,s.shot.scale))}#d(){let[{focus:t=[],ground:s},o]=[this.#e,this.#t],r=t.length?o.framing(t,.75*s.fingerScale):o.whole;o.shot=r.scale>1.25*o.whole.scale?r:o.whole,this.#a=o.width===1}#c(){let[t,s]=[this.#e,this.#t],o=this.#r??=qr(s,t.ground);this.#a&&this.#d();let{scale:r}=s.shot,[a,i]=[s.toScreen({x:0,y:0}),jn(o,s)],c=[a.x,a.y].map(y=>Math.round(y/wc)),m=[r,c,s.width,s.height,this.#i].join();m!==this.#n.key&&(this.#n={key:m,placed:Dr(t,s,i)});let u=this.#m(),d=`translate(${B(a)}) scale(${r})`,p=u?n("Move with the arrow keys, and choose with Enter."):"";this.style.setProperty("--pixel",(1/r).toFixed(1));let f=l`
      ${Kr(o,s.isZoomed,y=>this.#y(y))}
      <svg
        class="view"
        tabindex="0"
        role=${u?"listbox":"img"}
        aria-label="${t.description} ${p}"
        aria-multiselectable=${u?"true":h}
        aria-activedescendant=${u?`target-${u.id}`:h}
        @keydown=${y=>this.#f(y)}
      >
        <g transform=${d} aria-hidden="true">
          ${fe([t.ground],()=>Mr(t))} ${fe([t],()=>t.drawing)}
        </g>
        <g aria-hidden="true">
          ${jr(this.#n.placed,s,t.cityRadius,i)}
        </g>
        <g transform=${d} role="none">
          ${fe([t],()=>this.#p())}
          <g aria-hidden="true">${t.beacon?Fr(t.beacon):null}</g>
          ${u?A`<path class="cursor" aria-hidden="true" d=${dt([u])} />`:null}
        </g>
      </svg>
    `;So(f,this)}#p(){return pt(this.#e.targets,({id:t})=>t,t=>A`<circle
        class="target" role="option" id="target-${t.id}"
        aria-label=${t.label} aria-selected=${t.chosen}
        cx=${S(t).x} cy=${S(t).y} r="9"
        @click=${({detail:s})=>s||this.#g(t)}
      />`)}#m(){let{targets:t,names:s}=this.#e,o=s.find(({wanted:r})=>r)?.at??this.#t.shot;return Lr(t,this.#s??o)}#h(t,s){let[o,{targets:r,ground:a,beacon:i}]=[this.#t,this.#e],[c,{scale:m}]=[o.toBoard(t),o.shot],u=Math.max(Hn/m,16),d=Bt(r,p=>{let f=Ar(c,p);return f<u?f:1/0});this.#g(d,d?void 0:this.#$(t)),s&&d&&!i&&m<.75*a.fingerScale&&this.#w(o.moved(t,t,a.fingerScale))}#f(t){if(t.ctrlKey||t.metaKey||t.altKey||t.repeat&&Vr.includes(t.key))return;let s=this.#m(),o=s&&Nr(t.key,s,this.#e.targets);if(o)this.#s=S(o),this.#c(),this.lookAt([this.#s]);else if(s&&Vr.includes(t.key))this.#g(s);else if(t.key in Zr)this.#y(Zr[t.key]);else return;t.preventDefault()}#$(t){let s=this.#t.toScreen({x:0,y:0}),o=Yt({x:t.x-s.x,y:t.y-s.y},1,1),r=({name:a,box:i})=>zt(o,[i])||R(t,this.#t.toScreen(a.at))<Hn;return this.#n.placed.find(a=>a.name.wanted&&r(a))?.name.at}#g(t,s){t&&(this.#s=S(t)),this.#e.choose?.(t?.id??null,s),E()}#y(t){let s=this.#t,o={x:s.width/2,y:s.height/2},r=this.#s&&!s.isZoomed?s.toScreen(this.#s):o;this.#w(s.moved(r,o,s.shot.scale*t))}#w(t){let[s,o]=[this.#t.shot,performance.now()],r=()=>{let a=Ys()?1:(performance.now()-o)/yc,i=1-(1-Math.min(1,a))**2,c=s.scale+i*(t.scale-s.scale);this.#t.shot={...S({from:s,to:t},i),scale:c},this.#c(),i<1&&(this.#o=requestAnimationFrame(r))};cancelAnimationFrame(this.#o),r()}};customElements.define("game-board",Gn);var Fn=(e,t)=>l`<div class="shelf">
    ${e.map(s=>$c(s,!t.some(o=>o.title===s.key)))}
  </div>`;function $c(e,t){let{key:s,name:o,description:r}=e,a=l`<a class="button ${t?"primary":""}" href="/learn/${s}"
    >${n("Learn to play")}</a
  >`,i=x(n("Play a bot"),()=>Xe(e),{kind:t?"":"primary",label:n("Play a bot at {title}",{title:Kt(e)})});return l`
    <section class="card title-card" aria-label=${o}>
      ${ke(s,"banner")}
      <h2>${o}</h2>
      <p>${r}</p>
      <div class="ways-in">
        ${a} ${i}
        <a class="button quiet" href="/new?title=${s}">${n("Play friends")}</a>
        <a class="button quiet" href="/rules/${s}">${n("Rules")}</a>
      </div>
    </section>
  `}async function Xe({key:e},t="normal"){await Et();let o=await w("POST /v1/games",{},{title:e,seats:[{kind:"me"},{kind:"bot",level:t}],visibility:"private"});await z(`/games/${o.id}`)}var Pe=(e,t,s,o,r)=>l`
  <header class="table-bar">
    <a class="button quiet square" href=${e} aria-label=${t}>${M("arrow-left")}</a>
    <h1>${s} <small>${o}</small></h1>
    ${r}
  </header>
`;var Ce=(e,t,s,o)=>l`
  <ul class="players of-${e.seats.length}" aria-label=${n("Players")}>
    ${e.seats.map(r=>{let a=s.includes(r.seat);return l`
        <li
          class="seat-${r.seat} ${a?"awaited":""} ${r.seat===e.you?"me":""}"
        >
          ${yt(r.seat)}
          <span class="who">
            <bdi>${bs(N(e,r.seat,{hasBadge:!0}))}</bdi>
            ${a?l`<span class="unseen">${n("to play")}</span>`:h}
            ${vc(r)}
          </span>
          <span class="figures">${o.figures(e,t,r.seat)}</span>
        </li>
      `})}
  </ul>
`;function vc(e){return oe(e)?l`${M("flag")}<span class="unseen">${oe(e)}</span>`:_s(e)?l`${M("tree-palm")}<span class="unseen">${n("on vacation")}</span>`:h}var kc={clocks_paused:n("The organiser paused the clocks."),clocks_resumed:n("The organiser resumed the clocks."),game_ended:n("The organiser ended the game."),player_forfeited:n("The organiser ruled that a player forfeits."),player_substituted:n("The organiser brought in a substitute."),result_corrected:n("The organiser corrected the result."),table_reseated:n("The organiser dealt the table again."),time_added:n("The organiser added time.")},Qt=(e,t)=>n("{ruling} Reason: {reason}",{ruling:kc[e]??n("The organiser made a ruling."),reason:t});function Hs(e,t,s,o){let r=[],a;for(let i of t){let{seq:c,seat:m,version:u}=i;if(i.type==="turns_taken_back")for(let f of r)f.isUndone||=f.isTurn&&f.events[0].version>i.data.to_version;let d=_c(i,e),p=d?Jr(N(e,m??0),d):xc(i,e)??s.milestone(o,i,e);p?r.push({seq:c,seat:d?m:null,text:p,events:[i]}):a?.seat===m&&a.events[0].version===u?a.events.push(i):m!==null&&r.push(a={seq:c,seat:m,text:"",events:[i],isTurn:!0})}for(let i of r.filter(({isTurn:c})=>c)){let c=s.deeds(o,i.events);c.length&&(i.text=Jr(bc(e,i.events[0]),U(c)))}return r.filter(({text:i})=>i)}var Un=e=>e.by==="player"&&!e.planned,Jr=(e,t)=>lt("a line of the log, which may be written as a label and a note","{who} {deed}.",{who:e,deed:t});function bc(e,{seat:t,by:s,planned:o}){let r=N(e,t??0);if(o)return n("Your plan");let{username:a,status:i}=e.seats[t??0];return s==="timeout"||s==="bot"&&a&&i!=="playing"?t===e.you?n("A bot, playing for you,"):n("A bot, playing for {name},",{name:r}):r}function _c(e,t){let s=t.time_outs_to_forfeit;switch(e.type){case"timed_out":return n("ran out of time ({count} of {limit})",{count:e.data.time_outs,limit:s});case"resigned":return n("resigned");case"forfeited":return Xo(t,e.seat??0)?n("forfeited on time"):n("forfeited by a ruling");case"seat_moved":return t.ladder_id||t.tournament_id?n("took over the seat"):void 0;case"cancel_offered":return n("offered to cancel the game");case"cancel_withdrawn":return n("withdrew the offer to cancel");case"cancel_declined":return n("declined to cancel the game");case"take_back_asked":return n("asked to take a turn back");case"take_back_agreed":return n("agreed to the take-back");case"take_back_withdrawn":return n("withdrew the take-back");case"take_back_declined":return n("declined the take-back");case"turns_taken_back":return n("took a turn back");default:return}}function xc(e,t){switch(e.type){case"game_started":return n("The game began.");case"game_restored":return n("The server was restored from a backup.");case"cancel_lapsed":return n("The offer to cancel lapsed.");case"take_back_lapsed":return n("The take-back lapsed.");case"organiser_ruled":return Qt(e.data.ruling,e.data.reason);case"game_unsealed":return n("The round has ended, so the game is open to all.");case"game_annulled":return n("The result was annulled.");case"game_finished":return n("The game is over. {outcome}.",{outcome:xs({...t,correction:null})});case"game_cancelled":return n("The game was cancelled.");default:return}}var Tc=900,Oc=38,Sc=3e3,Le=class{#t=new Map;#e={key:"",story:[]};constructor(t,s,o){this.shown=t,this.client=s,this.map=o}get story(){let{game:t,events:s}=this.shown,o=`${s.length} ${t.last_event_seq}`;if(o!==this.#e.key){let r=s.filter(({seq:a})=>a<=t.last_event_seq);this.#e={key:o,story:Hs(t,r,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:t,events:s}=this.shown,o=this.story.filter(({isUndone:c})=>!c);if(!t)return o.slice(Math.max(0,o.findLastIndex(({isTurn:c})=>c)));let r=c=>c.isTurn&&c.seat===t.seat&&Un(c.events[0]),a=s.findLast(c=>c.seq===t.last_turn_seq&&Un(c)),i=Math.max(a?.seq??0,o.findLast(r)?.seq??0);return o.filter(({seq:c})=>c>i)}get news(){let{lines:t}=this;return this.#s(t),t.flatMap(({seq:s,events:o})=>o.map(r=>({event:r,delay:this.#t.get(s)?.delay??0})))}view(t){let{lines:s}=this;this.#s(s);let o=s.filter(({seq:a})=>(this.#t.get(a)?.at??0)<=performance.now()),r=o.at(-1)??this.story.findLast(a=>!a.isUndone&&!s.includes(a));return l`
      <button class="ticker" ?disabled=${!t} @click=${t}>
        <span class="unseen">${n("The latest move:")}</span>
        ${r?et(r.seq,l`<span class="line ${r.text.length>Oc?"long":""}">
                  ${r.seat===null?h:yt(r.seat)}<span>${r.text}</span>
                </span>`):h}
        ${t&&o.length>1?l`<small>${v("+{count} more","+{count} more",o.length-1)}</small>`:h}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${s.map(({text:a})=>l`<span>${a} </span>`)}
      </p>
    `}#s(t){let s=t.filter(({seq:i})=>!this.#t.has(i)),o=Ys()?0:Math.min(Tc,Sc/t.length),r=performance.now(),a=Math.max(r-o,...t.map(({seq:i})=>this.#t.get(i)?.at??-1/0));for(let{seq:i}of s)a+=o,this.#t.set(i,{at:a,delay:Math.round(a-r)}),a>r&&setTimeout(E,a-r+1)}};var Gs={red:"M0-5L5 0L0 5L-5 0Z",yellow:"M0-5.2L1.5-1.8L5.2-1.5L2.4 1L3.2 4.6L0 2.7L-3.2 4.6L-2.4 1L-5.2-1.5L-1.5-1.8Z",green:"M0-4.5L4.8 3.8H-4.8Z",blue:"M0-4A4 4 0 1 0 0 4A4 4 0 1 0 0-4Z",black:"M-1.5-4.5H1.5V-1.5H4.5V1.5H1.5V4.5H-1.5V1.5H-4.5V-1.5H-1.5Z",white:"M-3.5-3.5H3.5V3.5H-3.5Z",locomotive:""},Ac="M3 5.5Q3 3 6 3H26Q29 3 29 5.5V17H31V19H1V17H3Z",Mc="M2 2H14V4H13V8H22L21 3H27L26 8Q29 9 29 13V16L31.5 20H3V4H2ZM5.5 5.5V10H10.5V5.5Z",Ic="M9 17a3 3 0 1 0 .01 0ZM23 17a3 3 0 1 0 .01 0Z",zr={red:e=>v("{count} red","{count} red",e),yellow:e=>v("{count} yellow","{count} yellow",e),green:e=>v("{count} green","{count} green",e),blue:e=>v("{count} blue","{count} blue",e),black:e=>v("{count} black","{count} black",e),white:e=>v("{count} white","{count} white",e),grey:e=>v("{count} of any colour","{count} of any one colour",e),locomotive:e=>v("{count} locomotive","{count} locomotives",e)},Fs={red:n("red route"),yellow:n("yellow route"),green:n("green route"),blue:n("blue route"),black:n("black route"),white:n("white route"),grey:n("grey route")},ot=({options:e},t)=>t.grey&&e.title==="first-journey"&&e.grey_routes?"grey":t.colour,Qr=e=>Object.keys(zr).filter(t=>e[t]),Tt=e=>U(Qr(e).map(t=>zr[t](e[t]))),Us=e=>Object.fromEntries(e.map(t=>[t,e.filter(s=>s===t).length])),qn=(e,t={})=>pt(Qr(e),s=>`${s} ${e[s]}`,s=>l`
      <span
        class="train-card hue-${s} ${e[s]>1?"pile":""} ${t[s]?"drawn":""}"
      >
        <b>${e[s]}</b>
        <svg viewBox="0 0 32 24" aria-hidden="true">
          <path class="body" d=${s==="locomotive"?Mc:Ac} />
          <path class="wheels" d=${Ic} />
          <path class="shape" transform="translate(16 10.5) scale(1.1)" d=${Gs[s]} />
        </svg>
        ${t[s]?l`<small>+${t[s]}</small>`:h}
      </span>
    `);function qs(e,t){let s=Tt(e);return l`
    <div
      class="hand"
      role="img"
      aria-label=${s?n("Cards: {cards}",{cards:s}):n("No cards")}
    >
      ${s?qn(e,t):l`<small>${n("No cards")}</small>`}
    </div>
  `}var Ks=(e,t)=>l`
  <span class="pips hue-${e}">
    ${Array.from({length:t},()=>l`<svg viewBox="-7 -6 14 12"><path d=${Gs[e]??""} /></svg>`)}
  </span>
`;var Ec=330,Pc=.66;function Vs(e,t,s){let o=new WeakMap;return r=>{let{box:a,layouts:i}=o.get(r)??{box:Jt(t(r),0),layouts:new Map};o.set(r,{box:a,layouts:i});let[c,m]=innerHeight>innerWidth?[(innerHeight-Ec)/innerWidth,e.upright]:[innerHeight/(Pc*innerWidth),e.wide],u=Math.round(10*W(c*a.width/a.height||1,1,m))/10;return i.has(u)||i.set(u,s(r,u)),i.get(u)}}var Ne=13,jt=14,Xr=jt/2+.75,Cc=150,Lc=52,Kn=class{constructor(t,s){let o=Cc/Nc(t),r={x:o,y:o*s};this.map=t,this.cities=t.cities.map(c=>({...c,at:{x:c.x*r.x,y:c.y*r.y}})),this.cityById=ts(this.cities),this.ticketById=ts(t.tickets);let a=t.routes.filter(({id:c,twin:m})=>!m||c<m),i=ts(t.routes);this.tracks=a.flatMap(c=>{let m=c.between.map($=>this.cityById[$]),u={from:m[0].at,to:m[1].at},[d,p]=m.map($=>this.#t(c,$,a)),f=Math.max(0,1-d-p-Lc*c.length/R(u.from,u.to)),y={from:S(u,d+f/2),to:S(u,1-p-f/2)};return(c.twin?[c,i[c.twin]]:[c]).map(($,g)=>{let{from:T,to:O}=Rc(y,c.twin?2*g-1:0);return{...$,name:this.nameOf($),from:T,to:O,course:[u.from,T,O,u.to]}})}),this.trackById=ts(this.tracks),this.ground={bounds:Jt(this.cities.map(({at:c})=>c),36),reach:20,leastNameSize:9.5,unit:r,links:this.tracks.map(({course:c})=>({from:c[0],to:c[3]})),fingerScale:.4}}nameOf({between:t}){let[s,o]=t.map(r=>this.cityById[r].name);return n("{one} – {other}",{one:s,other:o})}ticketName=t=>this.nameOf(this.ticketById[t]);#t(t,s,o){let r=({between:i})=>this.cityById[i[0]===s.id?i[1]:i[0]].at,a=o.filter(i=>i!==t&&i.between.includes(s.id)).map(i=>{let c=xt(s.at,r(i))-xt(s.at,r(t)),m=Math.acos(Math.cos(c*Math.PI/180));return Xr*(2+ +!!t.twin+ +!!i.twin)/2/Math.tan(Math.max(m,.1)/2)});return Math.min(.3,Math.max(1.3*Ne,...a)/R(s.at,r(t)))}},Ot=Vs({upright:1.7,wide:1.3},e=>e.cities,(e,t)=>new Kn(e,t)),ts=e=>Object.fromEntries(e.map(t=>[t.id,t]));function Nc({cities:e,routes:t}){let s=ts(e),o=t.map(({between:r})=>R(s[r[0]],s[r[1]]));return o.sort((r,a)=>r-a)[o.length>>1]}function Rc({from:e,to:t},s){let o=s*Xr/R(e,t),[r,a]=[o*(e.y-t.y),o*(t.x-e.x)];return{from:{x:e.x+r,y:e.y+a},to:{x:t.x+r,y:t.y+a}}}var Vn=n("Press Claim."),ta={map:"usa",welcome:n("Each of your tickets names two cities. Join them with your trains, and the ticket is complete. The first to complete six wins."),steps:[[n("Ticket 1 is Atlanta – New York, and the gold line shows a way. Tap the yellow route in the blue ring."),n("It has two yellow spaces, so it costs two yellow cards. Press Claim.")],[n("The bot took one of the two routes to New York. Nobody may take both. The other needs a yellow card, and you have none. Press Draw cards.")],[n("You drew a yellow! On a turn you draw cards or claim a route, never both. Claim the route to New York."),Vn],[n("One ticket done, and you got a new one. The little boxes on a ticket show one way to pay for it. Claim the blue route to Miami."),n("Your trains to New York count for this ticket too. Press Claim.")],[n("Two done! Your tickets now need cards that you lack. Press Draw cards.")],[n("Use your white card to reach Montreal."),Vn],[n("And your red card reaches New Orleans."),Vn],[n("Four done! If you want more tickets to choose from, you can spend a turn on them. Press Draw tickets.")],[n("Your trains join one of these already. The other costs nothing if you never finish it, so keep both.")],[n("Five done! Dallas is just one route away, but you need two cards of one colour. Press Draw cards.")],[n("A grey route takes any colour, as long as the cards match. Claim it to win!"),n("Pay with your two green cards. Press Claim.")]],farewell:n("That was your sixth ticket. A game also ends when someone has used all 20 trains, and then the most tickets win. In a real game you choose your own way, and Hint helps if you are stuck."),targetsOf:e=>e.flatMap(t=>t.type==="claim_route"?t.route:[])};var Bc=60;function kt(e,t,s=""){let{game:o,guidance:r}=e,a=e.isMyTurn?e.mySeat:o.seats[o.waiting_on[0]],i=e.hintAwaitedAt===o.version&&!e.isSending;return l`
    <div class="prompt ${e.isMyTurn?"mine":""}">
      <p role="status">
        <strong>${e.isSending?n("Sending your turn…"):t}</strong>
        <span>${r??(i?n("The coach is thinking…"):s)}</span>
      </p>
      ${a?.deadline?Dc(a.deadline,Yc(o,a)):h}
    </div>
  `}var Yc=(e,{seat:t,time_outs:s})=>t===e.you&&s>0&&s+1===e.time_outs_to_forfeit,Dc=(e,t)=>l`
  <span class="deadline ${t||Vo(e)<Bc?"urgent":""}">
    ${M("clock")}${t?n("{time}, or you forfeit",{time:An(e)}):An(e)}
  </span>
`;function Re(e){let{game:t}=e;if(t.status!=="running")return h;if(!t.waiting_on.length)return kt(e,n("Scoring…"));let o=t.waiting_on.length===1&&t.waiting_on[0]===t.you?n("A bot is playing your turn"):n("Waiting for {names}",{names:xe(t,t.waiting_on.filter(r=>r!==t.you))});return kt(e,o,Wc(e))}function Wc({game:e,mySeat:t,isPlaying:s,plannedSteps:{length:o}}){let r=_s(e.seats[e.waiting_on[0]]);return r?n("On vacation until {date}.",{date:nt(r)}):t?s?o?v("Your plan has {count} step left.","Your plan has {count} steps left.",o):"":n("You have left this game, and a bot has your seat."):n("You are watching.")}var Xt=(e,t,s,o="primary")=>et(t,x(t,()=>e.sendTurn(s),{kind:o,disabled:e.isBusy||!s.length})),Q=(e,t,s,o)=>et(t,x(l`<span>${t}</span>`,s,{kind:"quiet tool",icon:e,...o})),Zn=e=>H.gamesAwaitingMe().filter(({id:t})=>t!==e.id);function es({game:e,guidance:t}){let[s]=Zn(e);return!s||t!==null?h:l`<a class="button primary" href="/games/${s.id}">
    ${n("Next game")} ${M("arrow-right")}
  </a>`}var Be=async(e,t)=>e.accept(await t),ea=e=>e.isPlaying?[Hc(e),jc(e)]:h,Zs=(e,t,s)=>l`
  <section class="note compact" aria-label=${e}>
    <span role="status">${t}</span>${s}
  </section>
`,ie=(e,t,s)=>x(t,s,{kind:"small",disabled:e.isBusy});function jc(e){let{game:t,where:s}=e;if(!t.take_back)return h;let{seat:o,agreed:r}=t.take_back,a=()=>Be(e,w("DELETE /v1/games/{game_id}/take-back",s)),i={only_to_agree:!0,version:t.version,seat:o},c=()=>Be(e,w("POST /v1/games/{game_id}/take-back",s,i)),m=N(t,o);return o===t.you?Zs(n("Take-back"),n("You have asked to take your turn back."),ie(e,n("Withdraw"),a)):r.includes(t.you??-1)?Zs(n("Take-back"),n("You have agreed that {name} may take a turn back.",{name:m}),ie(e,n("Decline"),a)):Zs(n("Take-back"),n("{name} asks to take a turn back.",{name:m}),[ie(e,n("Agree"),c),ie(e,n("Decline"),a)])}function te(e){let{game:t,where:s}=e;if(!t.can_take_back||t.take_back)return h;let o=()=>Be(e,w("POST /v1/games/{game_id}/take-back",s,{version:t.version,seat:e.mySeat?.seat}));return Q("rotate-ccw",n("Take back"),o,{disabled:e.isBusy})}function Hc(e){let{game:t,where:s}=e,o=t.seats.flatMap(i=>i.wants_to_cancel?i.seat:[]);if(!o.length)return h;let r=()=>Be(e,w("DELETE /v1/games/{game_id}/cancel",s)),a=()=>Be(e,w("POST /v1/games/{game_id}/cancel/decline",s));return Zs(n("Offer to cancel"),e.mySeat?.wants_to_cancel?n("You have offered to cancel this game."):v("{names} offered to cancel this game.","{names} offered to cancel this game.",o.length,{names:xe(t,o)}),e.mySeat?.wants_to_cancel?ie(e,n("Withdraw"),r):[ie(e,n("Agree"),()=>na(e,!0)),ie(e,n("Decline"),a)])}function sa(e,t){let{allows_cancelling:s,ladder_id:o,seats:r}=e.game,a=o&&r.some(({bot_level:i,status:c})=>i&&c==="playing");return!s||a||r.some(i=>i.wants_to_cancel)?h:x(e.hasCompany?n("Offer to cancel"):n("Cancel this game"),()=>na(e,!1,t))}function na(e,t,s=()=>{}){let o=e.game.ladder_id?n("Once every player agrees, the game ends with no result. Whoever has left still takes a loss."):n("Once every player agrees, the game ends with no result. Bots agree at once.");$t({title:n("Cancel this game?"),text:o,yes:n("Cancel the game")},async()=>{await Be(e,w("POST /v1/games/{game_id}/cancel",e.where,{only_to_agree:t})),s()})}var Ye=class{constructor(t,s){this.shown=t,this.dealNow=s,t.signal.addEventListener("abort",()=>ye(this.#n)),this.isOpen&&qe(this.#n)}get isOpen(){return!!this.#t?.isOpen}get steps(){return this.#t?.isOpen?this.#t.steps:this.shown.plannedSteps}set steps(t){this.shown.drafts.set("plan",{deal:this.dealNow(),steps:t,isOpen:!0})}button(){let{plan:t,isPlaying:s,guidance:o}=this.shown;if(!s||o!==null||this.dealNow()===null)return h;let r=this.#t?n("Resume plan"):t.status==="active"?n("Change plan"):n("Plan");return Q("route",r,this.#e)}controls(t,s,o,{isSound:r=!0,isRemark:a=!1}={}){let i=r&&!o.length&&this.shown.plan.status!=="none",c=r&&o.length>0&&this.shown.isMyTurn&&!a,m=async()=>{await this.shown.setPlan(o),this.#o()};return[kt(this.shown,t,c?n("Saving it plays this turn at once, and the rest as your turns come."):s),[Q("arrow-left",n("Back"),this.#n),Q("undo-2",n("Undo"),()=>this.steps=o.slice(0,-1),{disabled:!o.length,repeats:!0}),Q("x",n("Discard"),this.#o),x(i?n("Delete plan"):n("Save plan"),m,{kind:"primary push",disabled:!r||!o.length&&!i})]]}stoppedNote(t){let{plan:s,isMyTurn:o}=this.shown;if(s.status!=="stopped"||s.rule==="round_over"||!o||this.isOpen)return h;let r=s.steps[s.index??-1],a=r&&t(r,s.rule??"")||Po(s);return l`<div class="note compact">
      <span>${n("Your plan has stopped. {why}",{why:a})}</span>
      ${x(n("Mend it"),this.#e,{kind:"small"})}
      ${x(n("Drop it"),()=>this.shown.setPlan([]),{kind:"small"})}
    </div>`}get#t(){let t=this.shown.drafts.get("plan");return this.shown.isPlaying&&t&&t.deal===this.dealNow()?t:void 0}#e=()=>{this.steps=this.#t?.steps??this.#s,qe(this.#n)};get#s(){let{steps:t,rule:s}=this.shown.plan;return s==="round_over"?[]:t}#n=()=>{let t=this.#t,s=t&&JSON.stringify(t.steps)!==JSON.stringify(this.#s);this.#r(s?{...t,isOpen:!1}:void 0)};#o=()=>this.#r(void 0);#r(t){this.shown.drafts.set("plan",t),this.shown.settle(),ye(this.#n),E()}};var Gc=3,Fc={west:lt("west, in one letter","W"),east:lt("east, in one letter","E")};function oa(e,t){let s=Math.max(1,R(e.from,e.to)/e.length-Gc);return Array.from({length:e.length},(o,r)=>{let a=S(e,(r+.5)/e.length);return A`<g transform="translate(${B(a)})">${t(s,xt(e.from,e.to))}</g>`})}var ce=(e,t)=>A`<path class=${e} d=${t.map(({course:s})=>Nn(s)).join("")} />`;function ra(e,t,s){let o=s?jt+1:jt-4;return A`<g class="route hue-${t} ${s?"wanted":""}">${oa(e,(a,i)=>A`
    <rect transform="rotate(${i})" rx="3" x=${-a/2} y=${-o/2} width=${a} height=${o} />
    <path d=${Gs[t]??""} transform="scale(${o/14})" />
  `)}</g>`}function aa(e,t,s){let o=s?jt+3:jt-1,r=(a,i)=>A`
    <rect transform="rotate(${i})" rx="7" x=${-a/2} y=${-o/2} width=${a} height=${o} />
    <text>${_e(t)}</text>
  `;return A`<g class="trains seat-${t} ${s?"mine":""}">${ce("line",[e])}${oa(e,r)}</g>`}var ia=({at:e,coast:t},{isWanted:s,numbers:o,showsCoast:r})=>A`
  <g class="station ${s?"wanted":""} ${r&&t?"coast":""}" transform="translate(${B(e)})">
    <g>
      <circle r=${s?Ne+4:Ne-(r&&t?0:3)} />
      <text class=${o.length>1?"crowded":""}>${o||(r&&t?Fc[t]:"")}</text>
    </g>
  </g>
`;function ca(e,t){let s=t,o=e.flatMap(({between:a,course:i})=>{let c=a[0]===s;return s=a[c?1:0],c?i:i.toReversed()}),r=Nn(o);return A`<g class="triumph"><path d=${r} pathLength="1" /><path d=${r} pathLength="1" /></g>`}function la(e,t){let s=ma(e,t);return o=>s.get(o)?.cost??1/0}function Js(e,t,s){let o=ma(t,s);if(!o.has(e))return null;let r=[];for(let a=o.get(e);a?.step;a=o.get(a.from))r.push(a.step);return r}function ma(e,t){let s=new Map,o=[[{place:e,from:e}]];for(let[r,a=[]]of o.entries())for(let{place:i,from:c,step:m}of a)if(!s.has(i)){s.set(i,{cost:r,from:c,step:m});for(let u of t(i)){let d=u.between[u.between[0]===i?1:0];(o[r+u.cost]??=[]).push({place:d,from:i,step:u})}}return s}var le=(e,t)=>e.legal_actions.filter(s=>s.type==="claim_route").filter(({route:s})=>t?.includes(s)??!0).sort((s,o)=>(s.cards.locomotive??0)-(o.cards.locomotive??0)),bt=({claims:e},t)=>e.find(({route:s})=>s===t)?.seat,ss=(e,t,{id:s,twin:o,length:r})=>bt(e,s)===void 0&&bt(e,o)!==(t??-1)&&r<=(e.trains_left[t??-1]??1/0);function Jn({locomotive:e=0,...t},s){return e+(s==="grey"?Math.max(0,...Object.values(t)):t[s]??0)}function De(e,t,s){let[o,{you:r}]=[bt(t,s.id),e];if(o===r)return n("It is yours.");if(o!==void 0)return n("Claimed by {name}.",{name:N(e,o)});if(bt(t,s.twin)===r)return n("You have the route beside it, and may not have both.");if(r!==null&&!ss(t,r,s))return v("You have only {count} train left.","You have only {count} trains left.",t.trains_left[r]);let a=ot(e,s),i=Tt({[a]:s.length});if(le(e,[s.id]).length)return n("It takes {cards}. You can claim it.",{cards:i});let c=s.length-Jn(t.my_hand,a);return r!==null&&c>0?v("It takes {cards}. You need {count} more.","It takes {cards}. You need {count} more.",c,{cards:i}):n("It takes {cards}.",{cards:i})}var me="coast to coast",qc=20,zn=({options:e})=>e.title==="first-journey"&&e.coast_to_coast!=="off";function ua({cities:e},t,{coast_bonus:s}){let{you:o,options:r}=t,a=["west","east"].every(c=>e.some(({coast:m})=>m===c));return o===null||!zn(t)||!a?!1:!(r.title==="first-journey"&&r.coast_to_coast==="first"?s.includes(!0):s[o])}function We(e,t,s,{seat:o,hand:r},a){let i=({id:u})=>bt(s,u)===o,c=e.tracks.flatMap(u=>{let{between:d,length:p}=u;if(i(u))return{between:d,cost:0,track:u};let f=ot(t,u),y=2*Math.max(0,p-Jn(r,f))+(f==="grey"?1:2);return ss(s,o,u)?{between:d,cost:qc*p+y,track:u}:[]}),m=e.cities.flatMap(({id:u,coast:d})=>d?{between:[u,` ${d}`],cost:0}:[]);return a.map(u=>{let d=u===me,p=d?[...c,...m]:c,[f,y]=d?[" west"," east"]:e.ticketById[u].between,$=Js(f,y,b=>p.filter(({between:I})=>I.includes(b))),g=($??[]).flatMap(b=>b.track??[]),T=g.filter(b=>!i(b)),O=T.reduce((b,{length:I})=>b+I,0),Y=d?[$?.at(0),$?.at(-1)].flatMap(b=>b?.between[0]??[]):[f,y];return{id:u,name:d?n("Coast to coast"):e.ticketName(u),ends:Y.map(b=>e.cityById[b]),way:g,needed:T,trains:$&&O<=s.trains_left[o??0]?O:1/0}})}var zs=e=>e.toSorted((t,s)=>t.trains-s.trains||0);var Qn={mine:2600,coast:3800,theirs:1800},Kc=14,Qs=class{#t=[];#e=0;constructor(t,s){this.shown=t,this.map=s,this.#e=t.game.last_event_seq}get#s(){let{events:t,game:s}=this.shown;for(let i of t.filter(({seq:c})=>c>this.#e&&c<=s.last_event_seq))this.#e=i.seq,i.type==="ticket_completed"?this.#n(i.seat,i.data.ticket):i.type==="coast_bonus_earned"&&this.#n(i.seat,me);let[o]=this.#t;if(!o)return;let r=s.state,[a]=We(Ot(this.map),s,r,{seat:o.seat,hand:{}},[o.id]);return{key:o,goal:a,isMine:o.seat===s.you,name:N(s,o.seat)}}line(){let t=this.#s;return t?.goal.way.length?et(t.key,ca(t.goal.way,t.goal.ends[0].id)):h}view(){let t=this.#s;return l`<div class="celebration" role="status">
      ${t?et(t.key,Vc(t)):h}
    </div>`}#n(t,s){t!==null&&this.#t.push({seat:t,id:s})===1&&this.#o()}#o(){let[{seat:t,id:s}]=this.#t,o=s===me?Qn.coast:Qn.mine;setTimeout(()=>{this.#t.shift(),this.#t.length&&this.#o(),E()},t===this.shown.game.you?o:Qn.theirs)}};function Vc({goal:e,isMine:t,name:s}){let o=e.id===me,[r,a]=e.ends.map(m=>m.name),i=o?n("Coast to coast!"):n("Ticket complete!"),c=o?n("{name} joined the coasts",{name:s}):n("{name} completed a ticket",{name:s});return l`
    <div class="party ${t?"mine":""} ${o?"coast":""}">
      ${Array.from({length:t?Kc:0},()=>l`<i></i>`)}
      <p>
        ${M(o?"flag":"ticket")}<strong>${t?i:c}</strong>
        <span>${n("{one} – {other}",{one:r,other:a})}</span>
      </p>
    </div>
  `}var Zc=400;function ns(e,t){if(!e.game.allows_hints)return h;let s=()=>JSON.stringify([e.staged,e.drafts.get("plan")]),o=async()=>{let r=s();e.hintAwaitedAt=e.game.version;let a=await Jc(e).finally(()=>e.hintAwaitedAt=null);if(a.version!==e.game.version||e.isSending)return;if(!a.actions)throw new q({status:500,detail:n("The coach is stuck. Ask again.")});if(s()!==r)return V(n("Your hint is ready. Tap Hint when you want it."));let i=a.win_chance;t(a.actions,i===null?"":n("Your chance to win: {chance}.",{chance:vs(i)})),e.settle()};return Q("lightbulb",n("Hint"),o)}async function Jc(e){let t=await w("POST /v1/games/{game_id}/hints",e.where);for(;t.status==="pending"&&t.version===e.game.version;){await It(Zc),e.signal.throwIfAborted();let s={...e.where,hint_id:t.id};t=await w("GET /v1/games/{game_id}/hints/{hint_id}",s)}return t}var zc=5,Qc={title:n("Swap your tickets?"),text:n("All your open tickets go under the deck, and you get two new ones. That is your turn."),yes:n("Swap")};function da(e,t,s,o){let r=m=>e.game.legal_actions.filter(u=>u.type===m),a=(m,u,d="")=>r(m).length?Xt(e,u,r(m),`wraps ${d}`):h,i=()=>$t(Qc,()=>e.sendTurn(r("swap_tickets"))),c=s?n("You can pay for {route}, in the ring. Tap a route to claim it, or draw.",{route:s.name}):le(e.game).length?n("Draw cards for the gold way, or tap any route."):n("You cannot afford a route yet.");return[kt(e,n("Your turn"),t.staged.remark||c),l`
      ${ns(e,t.followHint)} ${o} ${te(e)}
      <span class="actions push">
        ${a("draw_tickets",n("Draw tickets"))}
        ${r("swap_tickets").length?x(n("Swap tickets"),i,{kind:"wraps",disabled:e.isBusy}):h}
        ${a("draw_cards",n("Draw cards"),s?"":"primary")}
        ${a("pass",n("Pass"),"primary")}
      </span>
    `]}function ha(e,t,s){let{game:o}=e,{claim:r,ways:a}=t,i=De(o,o.state,s),c=r&&a.length>1?v("Choose {count} way to pay.","Choose one of {count} ways to pay.",a.length):!r&&a.length?`${i} ${n("To take the route beside it, tap the cards below.")}`:i;return[kt(e,s.name,t.staged.remark||c),[Q("arrow-left",n("Back"),()=>t.pickRoute(null)),a.length?Xt(e,n("Claim"),r?[r]:[],"primary push"):h]]}function pa(e,t){let{ways:s,claim:o,layout:r,track:a}=t,i=s.some(({route:m})=>m!==a?.id),c=s.map(m=>{let u=r.trackById[m.route],d=ot(e,u),p=l`<span>${qn(m.cards)}</span
      >${i?Ks(d,u.length):h}`;return x(p,()=>t.pickWay(m),{kind:"payment",label:n("Pay {cards} for the {route}",{cards:Tt(m.cards),route:Fs[d]}),pressed:m===o})});return l`<div class="payments" role="group" aria-label=${n("Ways to pay")}>
    ${s.length<zc?l`<small>${n("Pay with")}</small>`:h}${c}
  </div>`}function fa(e,t){let{kept:s,staged:o}=t,r=v("Keep {count} ticket","Keep {count} tickets",s.length);return[kt(e,n("Keep at least one ticket"),o.remark||n("One that you never complete costs nothing.")),[ns(e,t.followHint),Xt(e,r,s.length?[{type:"keep_tickets",tickets:s}]:[],"primary push")]]}var ga=(e,t)=>t.flatMap(s=>Xc(Ot(e),s)??[]);function Xc({trackById:e,ticketName:t},s){switch(s.type){case"cards_drawn":return s.data.cards?n("drew {cards}",{cards:Tt(Us(s.data.cards))}):v("drew {count} card","drew {count} cards",s.data.count);case"route_claimed":return n("claimed {route}",{route:e[s.data.route].name});case"tickets_offered":return v("drew {count} ticket","drew {count} tickets",s.data.count);case"tickets_kept":return v("kept {count} ticket","kept {count} tickets",s.data.count);case"tickets_swapped":return n("swapped tickets");case"ticket_completed":return n("completed the ticket {ticket}",{ticket:t(s.data.ticket)});case"ticket_replaced":return s.data.ticket&&n("got the ticket {ticket}",{ticket:t(s.data.ticket)});case"coast_bonus_earned":return n("joined the two coasts");case"passed":return n("passed");default:return}}var wa=(e,{type:t})=>t==="deck_refilled"?n("The discards were shuffled into a new deck."):void 0;function Xs(e,[t]){let{trackById:s,ticketName:o}=Ot(e);switch(t.type){case"claim_route":return n("claiming {route} with {cards}",{route:s[t.route].name,cards:Tt(t.cards)});case"keep_tickets":return n("keeping {tickets}",{tickets:U(t.tickets.map(o))});case"draw_cards":return n("drawing cards");case"draw_tickets":return n("drawing tickets");case"swap_tickets":return n("swapping tickets");default:return n("passing")}}var tn=class{constructor(t,s){this.shown=t,this.layout=s,this.staged=t.staged??{},this.offered=t.game.state.my_offered_tickets}get track(){return this.layout.trackById[this.staged.route??""]}get ways(){let{track:t,shown:s}=this;return t?[t.id,t.twin].flatMap(o=>le(s.game,[o])):[]}get claim(){let t=this.ways.filter(({route:s})=>s===this.staged.route);return t.find(({cards:s})=>Tt(s)===this.staged.cards)??t.at(0)}get kept(){return this.offered.filter((t,s)=>this.isKept(s))}isKept=t=>!this.staged.dropped?.includes(t);pickRoute(t){this.shown.staged=t&&t!==this.staged.route?{route:t}:void 0}pickWay({route:t,cards:s},o){this.shown.staged={route:t,cards:Tt(s),remark:o}}toggleTicket(t){let s=this.offered.flatMap((o,r)=>this.isKept(r)===(r===t)?r:[]);this.shown.staged={dropped:s}}followHint=([t],s)=>{let o=`${n("The coach suggests {move}.",{move:Xs(this.layout.map,[t])})} ${s}`;if(t.type==="claim_route")this.pickWay(t,o),Wt(this.layout.trackById[t.route].course);else{let r=t.type==="keep_tickets"?t.tickets:[],a=this.offered.flatMap((i,c)=>r.includes(i)?[]:c);this.shown.staged={dropped:a,remark:o}}}};var en=class{constructor(t,s){this.planning=t,this.layout=s,this.game=t.shown.game,this.state=this.game.state;let o=t.steps.flatMap(a=>a.type==="claim_route"?s.trackById[a.route]:[]),{you:r}=this.game;this.tracks=o.filter(({id:a,twin:i})=>bt(this.state,a)===void 0&&bt(this.state,i)!==r)}toggle(t){let{tracks:s,game:o,state:r}=this;if(s.includes(t))return this.#e(s.filter(i=>i!==t));if(!ss(r,o.you,t))return De(o,r,t);let a=s.findIndex(({id:i})=>i===t.twin);return this.#e(a<0?[...s,t]:s.with(a,t))}add(t){let s=({id:a})=>!this.tracks.some(i=>[i.id,i.twin].includes(a)),o=a=>+(ot(this.game,a)==="grey"),r=t.filter(s).toSorted((a,i)=>o(a)-o(i));this.#e([...this.tracks,...r])}controls(t){let{tracks:s}=this,o=v("Your plan: {count} route","Your plan: {count} routes",s.length),r=this.#t()??(t||n("Tap routes or a ticket. Cards are drawn for you until each is claimed."));return this.planning.controls(o,r,ya(s),{isSound:!this.#t(),isRemark:t!==""})}whyStopped=(t,s)=>{if(t.type!=="claim_route")return;let{name:o,id:r}=this.layout.trackById[t.route],a=bt(this.state,r);return s==="route_taken"&&a!==void 0?n("{name} took {route}.",{name:N(this.game,a),route:o}):s==="owns_twin"?n("You already have the other half of {route}.",{route:o}):s==="not_enough_trains"?n("You have too few trains for {route}.",{route:o}):void 0};#t(){let t=this.state.trains_left[this.game.you??0],s=this.tracks.findIndex(({length:o})=>(t-=o)<0);if(!(s<0))return n("Your trains run out at step {step}, {route}.",{step:s+1,route:this.tracks[s].name})}#e(t){return this.planning.steps=ya(t),""}},ya=e=>e.map(({id:t})=>({type:"claim_route",route:t}));var Xn=2;function sn(e,t,s={}){let{game:o,state:r,news:a,verdict:i}=t,c=Ot(e),{goals:m=tl(c,t),chosen:u=[],planned:d=[]}=s,p=k=>k.map(L=>c.trackById[L]),[f,y]=[i?.played,i?.better].map((k=[])=>p(k.flatMap(L=>L.type==="claim_route"?L.route:[]))),$=i?[]:m.flatMap(k=>k.trains<1/0?k.way:[]),g=new Set([...$,...p([...u,...d]),...f,...y]),T=new Map(a.flatMap(({event:k,delay:L})=>k.type==="route_claimed"?[[k.data.route,L]]:[])),O=c.tracks.filter(({id:k})=>bt(r,k)===void 0||T.has(k)),Y=k=>m.filter(({ends:L})=>L.includes(k)),b=({route:k,seat:L})=>{let[_,D]=[c.trackById[k],T.get(k)],C=aa(_,L,L===(i?.seat??o.you??L));return D===void 0?C:Me(D,S(_),[ce("fresh-route",[_]),C])},I=A`
    ${ce("way",$)} ${ce("chosen-route",p([...u,...d]))}
    <g class="wide-marks">${Ws(f,y)}</g> ${s.glow}
    ${ce("roadbed",O)} ${ce("roadbed wanted",O.filter(k=>g.has(k)))}
    ${O.map(k=>ra(k,ot(o,k),g.has(k)))}
    ${pt(r.claims,({route:k})=>k,b)}
    ${c.cities.map(k=>ia(k,{isWanted:Y(k).length>0,numbers:Y(k).map(({number:L})=>L).filter(Boolean).join("·"),showsCoast:zn(o)}))}
    ${p(d).map((k,L)=>Ae(S(k),L+1,"step large"))}
  `,j=p(r.claims.map(({route:k})=>k));return{map:e,ground:c.ground,description:n("The board. Routes claimed: {claimed} of {all}.",{claimed:j.length,all:e.routes.length}),drawing:I,cityRadius:Ne,names:[...js(f,y),...c.cities.map(k=>({at:k.at,text:k.name,wanted:Y(k).length>0}))],keepClear:Dt([...g],jt-4),betterClear:Dt([...c.tracks,...j],jt-4),targets:[],chapter:`${o.status} ${i?.version}`}}function tl(e,{game:t,state:s,secrets:o,verdict:r}){let a=o?.title==="first-journey"?o:null,i=r?.seat??t.you,c={seat:i,hand:a?.hands[i??-1]??s.my_hand},m=We(e,t,s,c,a?.tickets[i??-1]??s.my_tickets);return zs(m).slice(0,Xn).map((u,d)=>({...u,number:String(d+1)}))}function va(e,{name:t,number:s,needed:o,trains:r},{isShown:a,isPressed:i,mark:c},m){let u=o.map($=>Ks(ot(e,$),$.length)),p=r===1/0?n("out of reach"):r?null:n("already joined"),f=l`
    <span class="stub">${c??(s||M("flag"))}</span>
    <span class="journey">${t}</span>
    <span class="needs">${p?l`<small>${p}</small>`:u}</span>
  `,y=p?n("{ticket}, {standing}",{ticket:t,standing:p}):v("{name}, {count} train to go","{name}, {count} trains to go",r,{name:t});return x($e(f,y),m,{kind:`ticket ${a?"shown":""}`,pressed:i})}var nn=(e,t,{completed_tickets:s,coast_bonus:o},r,a)=>l`
  <ul class="plain everyones-tickets" aria-label=${n("Everyone's tickets")}>
    ${t.seats.map(({seat:i})=>{let c=[...s[i].map(e.ticketName),...o[i]?[n("Coast to coast")]:[]],m=r(i).map(e.ticketName);return l`<li>
        ${mt(t,i)} ${a?.(i)}
        <span class="stubs">
          ${c.map(u=>$a("done","check",n("completed"),u))}
          ${m.map(u=>$a("","ticket",n("not completed"),u))}
          ${c.length+m.length?h:l`<small>${n("No tickets")}</small>`}
        </span>
      </li>`})}
  </ul>
`,$a=(e,t,s,o)=>l`<span class=${e}
    ><span role="img" aria-label=${s}>${M(t)}</span>${o}</span
  >`;var on=class{#t=null;#e={};#s="";constructor(t,s){this.shown=t,this.map=s,this.planning=new Ye(t,()=>1),this.celebration=new Qs(t,s)}scene(t){let{shown:s,planning:o}=this,{game:r}=s,{state:a,layout:i,picks:c,plan:m,drawn:u,suggested:d}=this.#n,p=m.tracks.map(({id:O})=>O),f=c.track&&!o.isOpen?[c.track.id]:[],y={goals:u,chosen:f,planned:p,glow:this.celebration.line()},$=sn(this.map,{game:r,state:a,news:t},y);if(r.status!=="running"||c.offered.length)return $;let g=i.tracks.map(O=>({...O,label:`${O.name}, ${Fs[ot(r,O)]}. ${De(r,a,O)}`,chosen:(o.isOpen?p:f).includes(O.id)}));return{...$,targets:g,choose:O=>{o.isOpen?this.#s=O?m.toggle(i.trackById[O]):"":s.isSending||c.pickRoute(O)},beacon:d&&!c.track?S(d):void 0}}dock(){let{shown:t,planning:s}=this,{game:o}=t,r=this.#n,{state:a,layout:i,picks:c,plan:m}=r;if(o.status!=="running"){let{secrets:f}=t;return nn(i,o,a,y=>f?.title==="first-journey"?f.tickets[y]:[])}let[u,d]=this.#i(r),p=c.ways.length>0&&!s.isOpen;return l`
      ${s.stoppedNote(m.whyStopped)} ${u}
      ${t.mySeat?[p?pa(o,c):this.#a(r),qs(a.my_hand,this.#r)]:h}
      <div class="actions">${d}</div>
    `}overlay=()=>this.celebration.view();get#n(){let{game:t,isMyTurn:s,guidance:o}=this.shown,[r,a]=[t.state,Ot(this.map)],i=new tn(this.shown,a),c=b=>We(a,t,r,{seat:t.you,hand:r.my_hand},b),m=zs(c(r.my_tickets)),u=i.offered.length?c(i.offered):m,d=c(ua(a,t,r)&&!i.offered.length?[me]:[]),p=this.#o([...m.map(({id:b})=>b),...i.offered]),f=[...u.map(b=>({...b,number:p[b.id]})),...d.map(b=>({...b,number:""}))],y=f.filter(({id:b})=>b===this.#t),$=i.offered.length?f.filter((b,I)=>i.isKept(I)):f.slice(0,Xn),g=t.status!=="running"?[]:y.length&&!i.offered.length?y:$,T=g.flatMap(b=>b.trains<1/0?b.needed:[]),Y=s&&o===null&&!this.planning.isOpen&&!i.staged.remark?T.find(({id:b})=>le(t,[b]).length):void 0;return{state:r,layout:a,picks:i,plan:new en(this.planning,a),goals:f,drawn:g,suggested:Y}}#o(t){let s=Object.entries(this.#e).filter(([a])=>t.includes(a)),o=this.#e=Object.fromEntries(s),r=1;for(let a of t.filter(i=>!o[i])){for(;Object.values(o).includes(String(r));)r++;o[a]=String(r)}return o}get#r(){let{events:t,game:s}=this.shown,o=t.findLast(({type:r,seat:a,seq:i})=>a===s.you&&i<=s.last_event_seq&&["cards_drawn","route_claimed"].includes(r));return Us(o?.type==="cards_drawn"?o.data.cards??[]:[])}#i({picks:t,plan:s,suggested:o}){let{shown:r,planning:a}=this;return a.isOpen?s.controls(this.#s):(this.#s="",r.isMyTurn&&t.offered.length?fa(r,t):t.track?ha(r,t,t.track):r.isMyTurn?da(r,t,o,a.button()):[Re(r),[a.button(),te(r),es(r)]])}#a({picks:t,plan:s,goals:o,drawn:r}){let a=t.offered.length>0,i=o.map((c,m)=>{let u=r.includes(c),d=()=>a?t.toggleTicket(m):(this.#t=c.id===this.#t&&!this.planning.isOpen?null:c.id,this.planning.isOpen&&s.add(c.needed),Wt(c.ends.map(({at:f})=>f))),p=a?{isShown:u,isPressed:u,mark:[c.number,M(u?"check":"x")]}:{isShown:u,isPressed:c.id===this.#t};return va(this.shown.game,c,p,d)});return l`<div
      class="tickets"
      role="group"
      aria-label=${a?n("Tickets to keep"):n("Your tickets")}
    >
      ${i}
    </div>`}};var ka=()=>l`
  <p>
    ${n("Two to four players claim railway routes with coloured cards, to join the cities on their secret tickets. You start with 20 trains, four cards and two tickets.")}
  </p>
  <h2>${n("On your turn, do one thing")}</h2>
  <ul>
    ${Lt(n("Draw two cards."),n("You may hold any number."))}
    ${Lt(n("Claim a free route."),n("It can be anywhere on the board. Pay one card of its colour for each of its spaces. A grey route takes any colour, but all of one. Of two routes side by side, you may own only one."))}
    ${Lt(n("Draw two tickets."),n("Keep one or both. A ticket that you never complete costs nothing."))}
  </ul>
  <p>${n("Each colour has a shape too, which is the same on its cards and on its routes.")}</p>
  <h2>${n("Tickets")}</h2>
  <p>
    ${n("A ticket is complete as soon as your own routes join its two cities, by any path. Everyone is shown it, you score a point, and you are dealt another.")}
    ${n("The board shows a shortest way in gold, but you need not follow it.")}
  </p>
  <h2>${n("The end")}</h2>
  <p>
    ${n("The game ends when someone completes a sixth ticket or places their last train, or when nobody claims routes any more. The most points win. Equal scores go to the longer continuous route, and if that is equal too, the place is shared.")}
  </p>
  <h2>${n("The published rules")}</h2>
  <p>${n("A table that plays by them differs like this:")}</p>
  <ul>
    <li>${n("Twelve cards are locomotives, which stand for any colour. No route is grey.")}</li>
    <li>${n("In place of drawing tickets, you may swap all your open ones for two new ones.")}</li>
    <li>${n("Joining a west city (W) to an east city (E) counts as a completed ticket, once.")}</li>
    <li>
      ${n("The first to six tickets takes the Golden Ticket and wins outright. Ties are not broken.")}
    </li>
  </ul>
`;var el=6,_a={play:(e,t)=>new on(e,t),scene:sn,rules:ka,lesson:ta,deeds:ga,milestone:wa,turnInWords:Xs,details(e,{game:t,state:s,secrets:o}){let r=o?.title==="first-journey"?o:null,a=i=>r||i===t.you;return nn(Ot(e),t,s,i=>a(i)?r?.tickets[i]??s.my_tickets:[],i=>a(i)?qs(r?.hands[i]??s.my_hand):h)},figures({options:e},{scores:t,completed_tickets:s,trains_left:o,card_counts:r},a){let c=e.title==="first-journey"&&e.coast_to_coast==="first"?s[a].length:t[a],m=t[a]-c,[u,d]=[o[a],r[a]];return[to("ticket",l`<b>${c}</b>/${el}${m?`+${m}`:""}`,v("{count} point","{count} points",t[a])),to("train-front",u,v("{count} train left","{count} trains left",u)),to("copy",d,v("{count} card","{count} cards",d))]},resultColumns(e,{scores:t,coast_bonus:s,longest_routes:o}){let r=[{heading:n("Points"),cells:t}];return s.includes(!0)&&r.push({heading:n("Coasts"),cells:s.map(a=>a?n("Yes"):n("No"))}),o&&ba(e)&&r.push({heading:n("Longest route"),cells:o}),r},resultNote(e,{scores:t,golden_ticket:s,longest_routes:o}){return s!==null&&s===e.you?n("You took the Golden Ticket."):s!==null?n("{name} took the Golden Ticket.",{name:N(e,s)}):!ba(e)||!o?void 0:t.some((a,i)=>t.some((c,m)=>a===c&&o[i]!==o[m]))?n("The longer route broke a tie."):n("The longest route only breaks ties.")}},ba=({options:e})=>e.title==="first-journey"&&e.tie_break!=="none",to=(e,t,s)=>l`<span role="img" title=${s} aria-label=${s}>${M(e)}${t}</span>`;var sl={usa:["0,0 1,0 0,1 -1,1 -1,2 -2,2 -2,3 -1,3 -2,4 -3,4 -3,5 -2,5 -1,4 -1,5 -2,6 -3,6 -4,7 -3,7","-4,8 -3,8","-4,9 -3,9","2,0 1,1 2,1 3,1 1,2 2,2 3,2 2,3 3,3","1,4 0,5","0,6 1,5 2,5 1,6 2,6 1,7 0,7","-2,8 -1,8 -2,9 -1,9 -2,10 -1,10","13,3 13,4 12,4 12,5 11,5 11,6 10,6 10,7 9,7 9,8 8,8 8,9 7,9"],europe:["-4,8 -5,9 -4,9 -5,10 -4,10 -3,9","-3,10 -2,10 -2,9 -1,9 -1,8 0,8 0,9 1,8 1,9 2,8","7,6 6,7 7,7 6,8 7,8 6,9 5,9"]};function xa(e){let t=sl[e.map.key]?.map(m=>m.split(" ")),s=({between:m})=>t?.some(u=>m.every(d=>u.includes(d)))??!0,o=e.edges.filter(({cost:m})=>m>1),[r,a]=[o.filter(s),o.filter(m=>!s(m))],i=nl(e,a),c=r.map(m=>`M${B(S(m))}h0`).join("");return{under:A`
      <path class="foothills" d=${c} />
      <path class="river-bank" d=${i} /><path class="river" d=${i} />
    `,over:[a.map(ol),r.toSorted((m,u)=>S(m).y-S(u).y).map(rl)]}}function nl(e,t){let s=new Map;for(let r of t){let[a,i]=r.between.map(m=>e.edgesAt[m].flatMap(({between:u})=>u)),c=a.filter(m=>i.includes(m)&&!r.between.includes(m));for(let m of c){let u=[...r.between,m].sort().join(),d=S({from:S(r),to:e.spots[m]},1/3);s.set(u,{centre:d,fords:[...s.get(u)?.fords??[],S(r)]})}}return[...s.values()].flatMap(({centre:r,fords:[a,...i]})=>(i.length?i:[r]).map(c=>`M${B(a)}Q${B(r)} ${B(c)}`)).join("")}var ol=e=>A`
  <g class="bridge" transform="translate(${B(S(e))}) rotate(${xt(e.from,e.to)})">
    <rect x="-7.5" y="-1.9" width="15" height="3.8" rx="1" />
  </g>
`;function rl(e){let t=S(e),s=.95+.12*Math.sin(R(t,{x:0,y:0}));return A`<g class="peak" transform="translate(${B(t)}) scale(${s.toFixed(2)})">
    <path class="lit" d="M-10.5 6L-5.5-2L-4-.5L0-9L10.5 6Z" />
    <path class="shaded" d="M0-9L10.5 6H3L.6 1L2-2.5Z" />
    <path class="snow" d="M0-9L3.4-4.1L1.6-4.6L.2-2.8L-1.2-4.6L-2.4-3.9Z" />
  </g>`}var Ta=10,eo=8,Oa={blue:"M0-8.5A8.5 8.5 0 1 0 0 8.5A8.5 8.5 0 1 0 0-8.5Z",green:"M0-10L10 7.5H-10Z",orange:"M-7.5-7.5H7.5V7.5H-7.5Z",red:"M0-10.5L10.5 0L0 10.5L-10.5 0Z",yellow:"M0-10L9.5-3L6 8H-6L-9.5-3Z"},so=e=>fe([e],()=>{let{under:t,over:s}=xa(e);return A`
      ${t} ${Ht("plain-lines",e.edges)}
      <path class="points" d=${dt(Object.values(e.spots).map(ae))} />
      ${s}
    `}),Ht=(e,t)=>A`<path class=${e} d=${dt(t)} />`;function Sa(e){let t=(o,r=.25,a=.75)=>({from:S(o,r),to:S(o,a)}),s=e.flatMap(o=>o.cost>1?[t(o,.12,.24),t(o,.76,.88)]:t(o));return Ht("openings",s)}var os=(e,t,s="")=>A`
  <g class="rails seat-${e} ${s}">${Ht("sleepers",t)}${Ht("bed",t)}${Ht("shine",t)}</g>
`,Aa=(e,t,s)=>Me(s,S(t),A`${Ht("fresh-rail",[t])}${os(e,[t])}`),no=e=>Ae(S(e),e.cost,e.cost>1?"price costly":"price"),oo=({at:e,colour:t},{isWanted:s,isDealt:o,seat:r})=>A`
  <g class="city hue-${t} ${o?"":"left-out"} ${s?"wanted":""}" transform="translate(${B(e)})">
    ${s?A`<circle class="ring ${r===void 0?"":`seat-${r}`}" r="15.5" />`:null}
    <path d=${Oa[t]} />
  </g>
`,rn=(e,t,s="")=>A`
  <g class="marker seat-${t} ${s}" transform="translate(${B(e)})">
    <circle r="12" /><text>${_e(t)}</text>
  </g>
`,ro=e=>l`<svg class="sign hue-${e}" viewBox="-12 -12 24 24" aria-hidden="true">
    <path d=${Oa[e]} />
  </svg>`;function ao({lattice:e,state:t,stepsAt:s}){return e.citiesOf(t.my_cities).map(o=>({city:o,costTo:la(o.point,s)}))}function Ma(e){let{lattice:t,network:s,start:o}=e,r=ao(e),a=[...e.openPoints,...e.isPlan&&e.marker?[e.marker]:[]];function i({between:c,cost:m}){let[u,d]=s.has(c[0])?c:c.toReversed(),p=r.filter(({costTo:g})=>o&&g(d)+m<=g(o)),f=t.edgeName([u,d]),y=m>1?n("Costly rail {where}",{where:f}):n("Rail {where}",{where:f}),$=U(p.map(({city:g})=>g.name));return $?n("{rail}, towards {cities}",{rail:y,cities:$}):y}return[...a.map(c=>({id:c,from:t.spots[c],to:t.spots[c],label:n("Marker at {place}",{place:t.placeName(c)}),chosen:c===e.marker})),...[...e.rails,...e.openEdges].map(c=>({...c,label:i(c),chosen:e.rails.includes(c)}))]}var Ia=({colour:e,name:t},s)=>l`<span class="standing">${ro(e)}${s}</span
    ><span class="place">${t}</span>`;function Ea(e,t){let s=e.isPlan?e.emptied:e,o=ao(s).map(({city:r,costTo:a})=>{let i=s.start===null?null:a(s.start),[c,m]=il(r.name,i,e.isPlan&&e.network.has(r.point));return x($e(Ia(r,c),m),()=>t(r),{kind:`city-card ${i===0?"done":""}`})});return l`<div class="city-cards" role="group" aria-label=${n("Your cities")}>${o}</div>`}function il(e,t,s){return t===0?[M("check"),n("{city}, joined",{city:e})]:s?[[t,M("route")],n("{city}, in your plan",{city:e})]:t===null?[h,e]:[t,v("{city}, {count} away","{city}, {count} away",t,{city:e})]}var Pa=(e,t,s)=>l`
  <div class="city-cards">
    ${e.citiesOf(t).map(o=>{let r=s.has(o.point),a=l`<span
        class=${r?"gained":"lost"}
        role="img"
        aria-label=${r?n("joined"):n("not joined")}
        >${M(r?"check":"x")}</span
      >`;return l`<div class="city-card ${r?"done":""}">${Ia(o,a)}</div>`})}
  </div>
`,an=(e,t,s)=>l`
  <ul class="plain">
    ${s.map((o,r)=>o.length?l`<li>
            ${mt(t,r)}
            <span class="city-names">
              ${e.citiesOf(o).map(({colour:a,name:i})=>l`<span>${ro(a)}${i}</span> `)}
            </span>
          </li>`:h)}
  </ul>
`;var cn=40,cl=[n("east"),n("south-east"),n("south"),n("south-west"),n("west"),n("north-west"),n("north"),n("north-east")],Ca=(e,t)=>cl[Math.round(xt(e,t)/45+8)%8],ht=e=>e.toSorted().join("_"),io=class{constructor(t,s){let o={x:cn,y:cn*s};this.map=t,this.spots=Object.fromEntries(t.points.map(({id:r,x:a,y:i})=>[r,{x:a*o.x,y:i*o.y}])),this.edges=t.edges.map(({between:r,cost:a})=>{let[i,c]=r.map(m=>this.spots[m]);return{id:ht(r),between:r,cost:a,from:i,to:c}}),this.cities=t.cities.map(r=>({...r,at:this.spots[r.point]})),this.edgeById=Object.fromEntries(this.edges.map(r=>[r.id,r])),this.cityById=new Map(this.cities.map(r=>[r.id,r])),this.edgesAt=Object.fromEntries(t.points.map(({id:r})=>[r,[]]));for(let r of this.edges)for(let a of r.between)this.edgesAt[a].push(r);this.ground={bounds:Jt(Object.values(this.spots),.55*cn),reach:14,leastNameSize:10,unit:o,links:this.edges,fingerScale:1.1}}edge=t=>this.edgeById[ht(t)];citiesOf=t=>t.flatMap(s=>this.cityById.get(s)??[]);nearestCity=t=>Bt(this.cities,({at:s})=>R(s,t));placeName(t){let s=this.spots[t],o=this.nearestCity(s);if(o.point===t)return o.name;let[[r,a],[i,c]]=[t,o.point].map(u=>u.split(",").map(Number)),m=Math.max(...[r-i,a-c,r+a-i-c].map(Math.abs));return n("{steps} {way} of {city}",{steps:m,way:Ca(o.at,s),city:o.name})}edgeName([t,s]){let[o,r]=[this.spots[t],this.spots[s]],a=Ca(o,{x:r.x,y:o.y+(r.y-o.y)*(cn/this.ground.unit.y)});return n("from {place}, going {way}",{place:this.placeName(t),way:a})}},rt=Vs({upright:1.6,wide:1},e=>e.points,(e,t)=>new io(e,t));function ln({rails:e,completion_rails:t},s){let o=t.filter(r=>r.seat===s);return new Set([...e,...o].map(({edge:r})=>ht(r)))}function ue(e,t,s){let o=new Set(s?[s]:[]);for(let r of o)for(let{id:a,between:i}of e.edgesAt[r])if(t.has(a))for(let c of i)o.add(c);return o}var ll=199,at=e=>({marker:e.find(t=>t.type==="place_marker")?.point??null,rails:e.flatMap(t=>t.type==="place_rail"?ht(t.edge):[])}),rs=class e{rails=[];constructor(t,s,o,{marker:r,rails:a},i){this.lattice=t,this.state=s,this.seat=o,this.isPlan=i;let c=s.markers[o];this.needsMarker=c===null,this.marker=this.needsMarker&&!s.markers.includes(r)?r:null,this.start=c??this.marker,this.track=ln(s,o),this.network=ue(t,this.track,this.start);let m=a.map(u=>t.edgeById[u]);for(let u;u=m.find(d=>this.#t(d));)this.rails.push(u),this.track.add(u.id),this.network=ue(t,this.track,this.start)}get isEmpty(){return!this.marker&&!this.rails.length}get spent(){return this.rails.reduce((t,{cost:s})=>t+s,0)}get hasJoinedAll(){return this.lattice.citiesOf(this.state.my_cities).every(({point:s})=>this.network.has(s))}get budget(){return this.rails.length>=ll?0:this.isPlan?1/0:this.state.phase==="completing"?this.hasJoinedAll?0:1/0:this.state.budget-this.spent}get openPoints(){return!this.needsMarker||this.isPlan&&this.marker?[]:Object.keys(this.lattice.spots).filter(t=>!this.state.markers.includes(t))}get openEdges(){let t=[...this.network].flatMap(s=>this.lattice.edgesAt[s]);return[...new Set(t)].filter(s=>this.#t(s))}get steps(){let t=this.rails.map(({between:s})=>({type:"place_rail",edge:s}));return this.marker?[{type:"place_marker",point:this.marker},...t]:t}toggled(t){let s=this.rails.map(r=>r.id);if(t in this.lattice.spots)return{marker:t===this.marker?null:t,rails:s};let o=s.includes(t);return{marker:this.marker,rails:o?s.filter(r=>r!==t):[...s,t]}}towards(t){if(this.start===null||this.openPoints.length)return this.toggled(t);let s=(Js(this.start,t,this.stepsAt)??[]).filter(({cost:a})=>a),o=this.rails.map(({id:a})=>a),{budget:r}=this;for(let{id:a,cost:i}of s)(r-=i)>=0&&o.push(a);return{marker:this.marker,rails:o}}stepsAt=t=>this.lattice.edgesAt[t].map(({id:s,between:o,cost:r})=>({id:s,between:o,cost:this.track.has(s)?0:r}));get emptied(){return new e(this.lattice,this.state,this.seat,at([]),this.isPlan)}get undone(){return at(this.steps.slice(0,-1))}#t({id:t,between:s,cost:o}){return s.some(a=>this.network.has(a))&&!this.track.has(t)&&o<=this.budget}};var mn=n("That is your turn. Press Send turn."),La={map:"usa",welcome:n("You have five secret cities, named in gold. Join them all with rails before the bot joins its own five."),steps:[[n("Your railway starts at a marker, which can go anywhere. Tap the blue ring."),n("Good. Now press Place marker.")],[n("Each turn you lay one or two rails. Green lines show where they can go. Tap the ring, and then the next one."),n("You have reached St. Louis, so it has a tick. Press Send turn.")],[n("A river! A bridge is hard work, so it takes your whole turn. Tap the ring."),mn],[n("The number on each city below says how far away it is. Reach Memphis, and start towards Winston."),n("Your two rails can go in different places. Press Send turn.")],[n("A mountain takes a whole turn too, like a river. Cross it to Winston."),mn],[n("Your last two cities are far to the west. But the bot has built that way, which brings them nearer. Head for its rails."),mn],[n("Rails belong to everyone. Join yours to the bot's."),n("Now you can build from the bot's whole railway too. Press Send turn.")],[n("You can build from any rail that you are joined to. Reach San Francisco, and start towards Helena."),mn],[n("Two more rails, and all five of your cities are joined!"),n("That joins them all. Press Send turn.")]],farewell:n("The bot loses a point for each missing rail, and two for a bridge. A real game goes on until someone has no points, and whoever has most wins. Tip: tap one of your gold cities to build towards it."),targetsOf(e){let{marker:t,rails:s}=at(e);return t?[t]:s}};function Na(e,t,{remark:s,planButton:o,stage:r}){let a=(d,p)=>{let{marker:f,rails:y}=at(d),{spots:$,edgeById:g}=t.lattice;r({marker:f,rails:y},`${ml(d,y.length)} ${p}`),Wt(f?[$[f]]:y.map(T=>g[T].to))},[i,c]=dl(t),m=Q("undo-2",n("Undo"),()=>r(t.undone),{disabled:e.isSending}),u=t.state.phase==="completing"?h:[ns(e,a),o,te(e)];return[kt(e,i,s||c),[t.isEmpty?u:m,ul(e,t)]]}function Ra({openPoints:e,budget:t}){return e.length?n("Tap a point that has no marker."):t===1?n("Tap a green line. Only a plain rail still fits this turn."):t?n("Tap a green line. A rail must touch your network."):n("No more rails fit. Tap one to pick it up again.")}function ml(e,t){return e.some(({type:s})=>s==="end_turn")?t?n("The coach would lay only this rail, and press Continue to end the turn."):n("The coach would lay no more, and press Continue to end the turn."):n("The coach would play this.")}function ul(e,{state:{phase:t},steps:s,budget:o,hasJoinedAll:r}){let a=(i,c,m="primary")=>Xt(e,i,c,`${m} push`);return t==="markers"?a(n("Place marker"),s):t==="building"&&o===1&&!r?a(n("Continue"),[...s,{type:"end_turn"}],""):t==="building"||r?a(n("Send turn"),s):a(n("Finish for me"),[...s,{type:"complete_for_me"}],"")}function dl({state:e,budget:t,spent:s,isEmpty:o,hasJoinedAll:r}){if(e.phase==="markers"){let c=o?n("Tap any point. Your railway starts there."):n("Tap another point to move it.");return[n("Place your marker"),c]}let a=e.phase==="building"?n("Your turn"):s?n("Missing rails: −{spent}",{spent:s}):n("Lay your missing rails");if(r)return[a,n("That joins them all.")];if(e.phase!=="building")return[a,n("The round is over. Join your cities and your marker.")];let i=[n("That is a whole turn."),n("Lay one more rail, or stop here with Continue."),n("Lay two rails, or one over a river or mountain.")];return[a,i[t]]}var de={width:340,margin:14,lane:15};function Ba(e,{scores:t,ending_score:s},o){let r=e.options.title==="transamerica"?e.options.starting_points:0,a=Math.min(0,...t),i=p=>de.margin+(r-p)/(r-a)*(de.width-2*de.margin),c=Math.ceil((r-a)/17),m=Array.from({length:r-a+1},(p,f)=>a+f),u=de.lane*t.length+8,d=t.map((p,f)=>`${N(e,f)} ${p}`).join(", ");return l`
    <svg
      class="score-track"
      viewBox="0 0 ${de.width} ${u+15}"
      role="img"
      aria-label=${n("Scores: {scores}. The game ends at {end}.",{scores:d,end:s})}
    >
      <rect
        class="out"
        x=${i(s)}
        width=${de.width-i(s)}
        height=${u}
      />
      <path class="buffers" d="M${i(s)} 0V${u}" />
      ${m.filter(p=>p%c===0).map(p=>A`
            <path class="mark" d="M${i(p)} 0V${u}" />
            <text class="figure" x=${i(p)} y=${u+8}>${p}</text>
          `)}
      ${t.map((p,f)=>{let y=de.lane*f+11;return A`<g class="token seat-${f}">
          <path class="slide" d="M${i(p+o[f])} ${y}H${i(p)}" />
          <circle cx=${i(p)} cy=${y} r="8" /><text x=${i(p)} y=${y}>${_e(f)}</text>
        </g>`})}
    </svg>
  `}function Ya(e,t){let s=rt(e),o=c=>t.flatMap(m=>m.type===c?[m.data.edge]:[]),[r,a]=[o("rail_placed"),o("completion_rail_placed")];return[...t.flatMap(c=>c.type==="marker_placed"?c.data.point:[]).map(c=>n("put a marker {where}",{where:un(s,[c])})),...r.length?[v("laid a rail {where}","laid {count} rails {where}",r.length,{where:un(s,r.flat())})]:[],...a.length?[v("added a missing rail","added {count} missing rails",a.length)]:[]]}function Da(e,t,s){switch(t.type){case"round_started":return n("Round {round} began.",{round:t.data.round});case"round_ended":return t.data.finishers.length?n("The round ended: {names} joined all five cities.",{names:xe(s,t.data.finishers)}):n("The round ended: the rails ran out.");case"round_scored":{let{round:o,points_lost:r}=t.data.last_round,a=r.map((i,c)=>co(s,c,i));return n("Round {round} was scored: {losses}.",{round:o,losses:U(a)})}default:return}}function co(e,t,s){if(t===e.you)return s?v("You lost {count} point","You lost {count} points",s):n("You lost nothing");let o=N(e,t);return s?v("{name} lost {count} point","{name} lost {count} points",s,{name:o}):n("{name} lost nothing",{name:o})}function Wa(e,t){let s=rt(e),o=t.find(a=>a.type==="place_marker");if(o)return n("a marker {where}",{where:un(s,[o.point])});let r=t.flatMap(a=>a.type==="place_rail"?[a.edge]:[]);return r.length?v("a rail {where}","{count} rails {where}",r.length,{where:un(s,r.flat())}):n("no more rails")}function un({cities:e,spots:t,nearestCity:s},o){let r=e.filter(({point:c})=>o.includes(c)),a=new Set(o).size<o.length||o.length<=2;if(r.length&&(a||r.length>1))return n("at {cities}",{cities:U(r.map(({name:c})=>c))});let i=a?o.slice(-1):o.filter((c,m)=>m%2);return n("near {cities}",{cities:U([...new Set(i.map(c=>s(t[c]).name))])})}function dn(e,t,s,o,r){let a=s.last_round;if(!a)return h;let i=new Set(a.rails.map(({edge:u})=>ht(u))),c=a.points_lost.map((u,d)=>{let p=co(t,d,u),f=[yt(d),l`<b class=${u?"lost":"gained"}>${u?`−${u}`:M("check")}</b>`];return x($e(f,p),()=>r?.(d),{kind:"loss",pressed:d===o,disabled:!r})}),m=a.points_lost[o]?a.markers[o]:e.citiesOf(a.cities[o])[0].point;return l`
    <section class="round-end" aria-label=${n("Round {round}",{round:a.round})}>
      <div class="losses">${c}</div>
      <p class="sum" role="status">
        <b><bdi>${N(t,o)}</bdi></b> ${hl(a.completions[o].map(e.edge))}
      </p>
      ${Pa(e,a.cities[o],ue(e,i,m))}
      ${Ba(t,s,a.points_lost)}
    </section>
  `}function hl(e){if(!e.length)return l`<span>${n("No rail is missing.")}</span>`;let t=[1,2].flatMap(o=>{let r=e.filter(a=>a.cost===o).length;return r?l`${r} × <span class="coin ${o>1?"costly":""}">${o}</span>`:[]}),s=e.reduce((o,{cost:r})=>o+r,0);return l`<span>
    ${n("Missing rails:")} ${t[0]} ${t[1]?l`+ ${t[1]}`:h} = <b>${s}</b>
  </span>`}var ee=({last_round:e,round:t})=>e?.round===t,as=({you:e},{points_lost:t})=>e!==null&&t[e]?e:t.indexOf(Math.max(...t));function is(e,t,{draft:s,isOpen:o}={}){let{game:r,state:a,secrets:i,verdict:c}=t,m=rt(e);if(ee(a)&&a.last_round)return lo(e,r,a.last_round,as(r,a.last_round));let u=a.cities??(i?.title==="transamerica"?i.cities:null),d=c?.seat??r.you,p=u?.[d??-1]??a.my_cities,f=ln(a,d),y=ue(m,f,a.markers[d??-1]??null),$=m.edges.filter(({id:_,between:D})=>f.has(_)&&y.has(D[0])),g=a.completion_rails.filter(({seat:_})=>_===d||d===null),[T,O]=[c?.played,c?.better].map(_=>fl(m,_??[])),Y=s?.rails??[],b=o&&s?s.openEdges:[],I=A`
    ${so(m)} ${Ht("network",$)} ${Sa(b)}
    ${gl(m,t)} ${Ha(m,r,g,"missing")}
    ${os(d??0,Y,s?.isPlan?"planned":"staged")}
    ${Ga(m,r,p,c?null:u)} ${wl(m,t)}
    ${Y.map((_,D)=>s?.isPlan?Ae(S(_),D+1,"step"):_.cost>1||a.phase==="completing"?no(_):null)}
    ${s?.marker?rn(m.spots[s.marker],d??0,"staged"):null}
    ${Ws(T,O)}
  `,j=[...a.rails,...g].map(({edge:_})=>m.edge(_)),k=v("The board in round {round}, with {count} rail.","The board in round {round}, with {count} rails.",a.rails.length,{round:a.round}),L=ja(m,I,p,[...j,...Y,...T,...O],[...a.markers,s?.marker]);return{...L,names:[...js(T,O),...L.names],openings:Dt(b,eo),description:k,chapter:`building-${a.round}-${c?.version}`,focus:[...T,...O].flatMap(({from:_,to:D})=>[_,D])}}function lo(e,t,s,o){let r=rt(e),a=s.completions[o].map(r.edge),i=s.rails.map(({edge:d})=>r.edge(d)),c=s.cities.map((d,p)=>p===o?d:[]),m=A`
    ${so(r)} ${Ht("finished-rails",i)} ${os(o,a,"missing")}
    ${Ga(r,t,[],c)} ${rn(r.spots[s.markers[o]],o)}
    ${a.map(no)}
  `,u=ja(r,m,c[o],[...i,...a],[s.markers[o]]);return{...u,keepClear:[...u.keepClear,...Dt(a.map(d=>ae(S(d))),32)],description:n("The board after round {round}, with missing rails. Player: {name}.",{round:s.round,name:N(t,o)}),names:u.names.filter(({wanted:d})=>d),chapter:`scored-${o}`,focus:a.flatMap(({from:d,to:p})=>[d,p])}}var ja=({map:e,ground:t,cities:s,spots:o},r,a,i,c)=>({map:e,ground:t,drawing:r,cityRadius:Ta,names:s.map(({id:m,at:u,name:d})=>({at:u,text:d,wanted:a.includes(m)})),keepClear:[...Dt(i,eo),...Dt(c.flatMap(m=>m?ae(o[m]):[]),18)],betterClear:Dt(t.links.filter(pl).map(m=>ae(S(m))),12),targets:[]}),pl=e=>e.cost>1;function fl({spots:e,edgeById:t},s){let{marker:o,rails:r}=at(s);return o?[ae(e[o])]:r.map(a=>t[a])}function gl(e,{game:t,state:s,news:o}){let r=o.slice(o.findLastIndex(({event:c})=>c.type==="round_started")+1),a=new Map(r.flatMap(({event:c,delay:m})=>c.type==="rail_placed"?[[ht(c.data.edge),m]]:[])),i=({edge:c})=>a.has(ht(c));return[Ha(e,t,s.rails.filter(c=>!i(c))),pt(s.rails.filter(i),({edge:c})=>ht(c),({edge:c,seat:m})=>Aa(m,e.edge(c),a.get(ht(c))??0))]}var Ha=(e,t,s,o)=>t.seats.map(({seat:r})=>{let a=s.filter(i=>i.seat===r);return os(r,a.map(({edge:i})=>e.edge(i)),o)}),Ga=(e,t,s,o)=>e.cities.map(r=>{let a=o?.findIndex(c=>c.includes(r.id))??-1,i=r.min_players<=t.seats.length;return a<0?oo(r,{isDealt:i,isWanted:s.includes(r.id)}):oo(r,{isDealt:i,isWanted:!0,seat:a})}),wl=({spots:e},{state:t,news:s})=>t.markers.map((o,r)=>{if(!o)return null;let a=s.findLast(({event:c})=>c.type==="marker_placed"&&c.seat===r),i=rn(e[o],r);return a?Me(a.delay,e[o],i):i});var hn=class{#t={version:0,text:""};#e=!1;#s=null;constructor(t,s){this.shown=t,this.map=s;let o=()=>["markers","building"].includes(this.#n?.phase)?this.#n.round:null;this.planning=new Ye(t,o)}scene(t){let{shown:s,map:o}=this,r=this.#r;if(r)return lo(o,s.game,r,this.#h(r));let a={game:s.game,state:this.#n,news:t},i=this.#i;return!i||!this.#o?is(o,a,{draft:i}):{...is(o,a,{draft:i,isOpen:!0}),targets:Ma(i),choose:(c,m)=>{let u=i.lattice.cities.find(d=>d.at===m);c?this.#a(i.toggled(c)):u&&!i.network.has(u.point)?this.#d(i,u):this.#l(Ra(i))}}}dock(){let{shown:t}=this,s=this.#r;if(s)return this.#f(s);let o=this.#i,{cities:r}=this.#n,a=r?an(rt(this.map),t.game,r):h;if(!o)return[Re(t),a,l`<div class="actions">${this.#m()}</div>`];let[i,c]=this.#p(o);return l`
      ${this.planning.stoppedNote(this.#c)} ${i}
      ${Ea(o,m=>this.#d(o,m))}
      <div class="actions">${c}</div>
    `}get#n(){return this.shown.game.state}get#o(){return!this.shown.isSending&&(this.planning.isOpen||this.shown.isMyTurn)}get#r(){let[t,{game:s,isPlaying:o,drafts:r}]=[this.#n,this.shown],{last_round:a}=t;if((this.shown.isMyTurn||ee(t))&&(this.#e=!1),ee(t)||this.#e)return a;let i=a&&a.round>(r.get("round-seen")??0),c=s.options.title==="transamerica"&&s.options.confirm_rounds,m=o&&t.markers[s.you??0]===null;return i&&m&&!c?a:null}get#i(){let{game:t,isMyTurn:s,isPlaying:o,staged:r}=this.shown;if(t.you===null||!o)return;let a=this.planning.isOpen||!s,i=a?at(this.planning.steps):r??at([]);return new rs(rt(this.map),this.#n,t.you,i,a)}#a=(t,s="")=>{let{shown:o,planning:r}=this;r.isOpen?r.steps=this.#u(t):o.staged=t,this.#l(s)};#u({marker:t,rails:s}){let[o,{steps:r}]=[rt(this.map),this.planning],a=m=>new rs(o,this.#n,this.shown.game.you??0,m,!0),i=a(at(r)).start===null,c=a({marker:t,rails:i?at(r).rails:s});return c.start===null?r.filter(({type:m})=>m==="place_rail"):c.steps}#l(t){this.#t={version:this.shown.game.version,text:t}}#d(t,s){if(!this.#o||this.shown.guidance!==null||t.network.has(s.point))return Wt([s.at]);let o=t.towards(s.point),r=o.marker===t.marker&&o.rails.length===t.rails.length;this.#a(o,r?n("No more of the way to {city} fits in this turn.",{city:s.name}):"");let a=t.lattice.edgeById[o.rails[o.rails.length-1]];return Wt([a?.to??s.at])}#c=t=>{let s=t.type==="place_marker"?this.#n.markers.indexOf(t.point):-1;return s<0?void 0:n("{name} put a marker on your point.",{name:N(this.shown.game,s)})};#p(t){let{shown:s,planning:o}=this,r=this.#t.version===s.game.version?this.#t.text:"";if(o.isOpen){let i=t.start?0:at(o.steps).rails.length,c=t.start?n("Tap lines or cities in order. They are built on your turns."):i?n("Tap a point for your marker. The rails that it touches are kept."):n("Tap a point for your marker, and then lines in order."),m=v("Your plan: {count} rail","Your plan: {count} rails",t.rails.length+i);return o.controls(m,r||c,t.steps,{isSound:!i,isRemark:r!==""})}let a=o.button();return s.isMyTurn?Na(s,t,{remark:r,planButton:a,stage:this.#a}):[Re(s),[a,te(s),this.#m(),es(s)]]}#m(){return this.#n.last_round&&this.shown.game.status==="running"?Q("history",n("Last round"),()=>this.#e=!0):h}#h(t){return this.#s?.round===t.round?this.#s.seat:as(this.shown.game,t)}#f(t){let[{shown:s},o,{round:r}]=[this,this.#n,t],a=f=>this.#s={round:r,seat:f},i=dn(rt(this.map),s.game,o,this.#h(t),a);if(s.game.status!=="running")return l`<h3>${n("The last round")}</h3>
        ${i}`;let c=()=>{s.drafts.set("round-seen",r),this.#e=!1,s.settle()},m=s.game.you===null?null:t.points_lost[s.game.you],u=m?v("You lose {count} point for your missing rails.","You lose {count} points for your missing rails.",m):m===0?n("You joined all five cities, and lose nothing!"):"",d=ee(o)&&!s.isMyTurn,p=ee(o)?Xt(s,n("Next round"),[{type:"confirm_round"}],"primary push"):x(n("Continue"),c,{kind:"primary push",disabled:s.isBusy});return l`
      ${d?Re(s):kt(s,n("Round {round} is over",{round:r}),u)}
      ${i}
      <div class="actions">
        <small>${n("Tap a player to see their rails.")}</small
        >${d?es(s):p}
      </div>
    `}};var Fa=()=>l`
  <p>
    ${n("Two to six players build one railway. You want it to join your five secret cities, and you may use anyone's rails to do it. Everyone starts with 13 points, and only ever loses them.")}
  </p>
  <h2>${n("A round")}</h2>
  <ol>
    ${Lt(n("Cities."),n("You get five, one of each colour. Nobody else has any of them. Small, faded cities are dealt only with four or more players."))}
    ${Lt(n("Markers."),n("In turn, each player puts a marker on a free point."))}
    ${Lt(n("Rails."),n("On your turn, lay one or two plain rails, or one costly rail. A line is costly if it has a bridge or a mountain on it."))}
    ${Lt(n("The end."),n("The round stops the moment that anyone's five cities are joined."))}
  </ol>
  <h2>${n("Where you can build")}</h2>
  <p>
    ${n("A rail must touch your network: your marker, and all that rails join to it. On the board it is edged in gold. Once it meets a rival's, you both build from the whole of it. So let others lay the rails that you need, and try not to lay theirs.")}
  </p>
  <h2>${n("Scoring")}</h2>
  <p>
    ${n("Whoever is not joined loses a point for each plain rail, and two for each costly one, that they still need to join their cities and their marker. The server finds the cheapest way, unless the table has chosen to lay them by hand.")}
  </p>
  <p>
    ${n("When someone is down to 0, or the table's last round has been played, the most points win. Equal scores share a place.")}
  </p>
  <h2>${n("The published rules")}</h2>
  <p>${n("A table that plays by them has two more:")}</p>
  <ul>
    <li>${n("A round also ends when 84 rails are down.")}</li>
    <li>
      ${n("If the lowest score after round two is 4 or more, a barrier is set 3 below it, and the game ends when anyone falls that far.")}
    </li>
  </ul>
`;var Ua={play:(e,t)=>new hn(e,t),scene:is,rules:Fa,lesson:La,deeds:Ya,milestone:Da,turnInWords:Wa,details(e,{game:t,state:s,secrets:o}){if(ee(s)&&s.last_round)return dn(rt(e),t,s,as(t,s.last_round));let r=t.seats.map(({seat:i})=>i===t.you?s.my_cities:[]),a=o?.title==="transamerica"?o.cities:s.cities??r;return an(rt(e),t,a)},figures:(e,{scores:t},s)=>l`<b>${t[s]}</b> <span class="unit">${v("point","points",t[s])}</span>`,resultColumns:(e,{scores:t})=>[{heading:n("Points"),cells:t}]};var se={transamerica:Ua,"first-journey":_a};var qa=({take_back:e,seats:t})=>JSON.stringify([e,t.map(s=>s.wants_to_cancel)]),je=class{plan={status:"none",steps:[]};isSending=!1;listeners=[];secrets=null;guidance=null;hintAwaitedAt=null;#t=0;constructor(t,s,o,r){this.game=t,this.events=s,this.signal=o,this.drafts=r,this.where={game_id:t.id}}get mySeat(){return this.game.you===null?null:this.game.seats[this.game.you]}get isPlaying(){return this.game.status==="running"&&this.mySeat?.status==="playing"}get hasCompany(){let t=this.game.seats.filter(({seat:s})=>s!==this.game.you);return this.mySeat!==null&&t.some(({username:s,bot_level:o})=>s||!o)}get isMyTurn(){return this.game.legal_actions.length>0}get isBusy(){return this.isSending||this.#t!==0}get plannedSteps(){return this.plan.status==="active"?this.plan.steps:[]}get staged(){let t=this.drafts.get("turn");return t?.version===this.game.version?t.staged:void 0}set staged(t){this.drafts.set("turn",t&&{version:this.game.version,staged:t})}accept(t){if(t.last_event_seq<this.game.last_event_seq)return;let s=t.version!==this.game.version||t.status!==this.game.status,o=qa(t)!==qa(this.game);this.game=t,s&&(this.staged=void 0),(s||o)&&this.settle(),E()}settle(){clearTimeout(this.#t),this.#t=setTimeout(()=>{this.#t=0,E()},450)}async sendTurn(t){}async setPlan(t){}};var $l=1100,pn=class extends je{#t=-1;constructor(t,s,o,r){super(vl(t),[],r,new Map),this.positions=t.positions,this.lesson=s,this.guidance="";do this.#s();while(!this.game.result&&(this.step<o||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:t})=>t.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(t){let s=o=>JSON.stringify([this.lesson.targetsOf(o),o.map(r=>"tickets"in r?r:r.type)]);if(s(t)!==s(this.taught))return this.staged=void 0,V(n("That is allowed in a real game. For now, do as the guide says."));this.#s(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await It($l),this.signal.aborted)return;this.#s()}}#s(){let{taught:t,events:s,secrets:o=null,...r}=this.positions[++this.#t],a=this.#t+1,i=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let c of s)this.events.push({...c,seq:this.events.length+1,version:a,by:i});this.secrets=o,this.accept({...this.game,...r,version:a,last_event_seq:this.events.length,status:r.result?"finished":"running",legal_actions:t})}};function vl({options:e}){let t=[null,"easy"].map((o,r)=>({seat:r,bot_level:o,status:"playing",last_turn_seq:0}));return{title:e.title,options:e,seats:t,you:0,last_event_seq:0,annulled_reason:null}}async function Ka({params:{title:e},query:t,signal:s}){if(!Object.hasOwn(se,e))return Ct(404);let o=se[e],{lesson:r}=o,[a,i,c]=await Promise.all([F(),ws(`recordings/${e}.json`),w("GET /v1/titles/{title}/maps/{map}",{title:e,map:r.map}),Bs({title:e,key:r.map})]);if(!i)throw ps();let m=a.find(b=>b.key===e),u=new pn(i,r,Number(t.get("step")),s),[d,p]=[o.play(u,c),new Le(u,o,c)],f=t.has("step"),y=!1;function $(b){let k=(f?r.targetsOf(u.taught):[]).flatMap(_=>b.targets.find(D=>D.id===_)??[]).find(({chosen:_})=>!_);return{...b,targets:k?[k]:[],choose:_=>{y=!_&&!!k,_&&b.choose?.(_)},beacon:k&&S(k)}}function g(b,I){if(!u.isMyTurn)return n("Now it is the bot's turn. Watch the board.");if(y&&!b)return n("Tap inside the blue ring.");let[j,k]=r.steps[u.step];return b&&I?k??j:j}let T=()=>l`
    <h2>${n("Learn by playing")}</h2>
    <p class="guide">${r.welcome}</p>
    <div class="actions">
      ${x(n("Start"),()=>f=!0,{kind:"primary push"})}
    </div>
  `,O=()=>l`
    <section class="ending won">
      <h2 role="status">${M("trophy")}${n("You won")}</h2>
    </section>
    <p class="guide">${r.farewell}</p>
    ${d.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${e}">${n("Rules")}</a>
      ${x(n("Play a real game"),()=>Xe(m,"easy"),{kind:"primary push",disabled:u.isBusy})}
    </div>
  `;function Y(){let{game:b,step:I}=u,j=$(d.scene(p.news)),k=!j.beacon;u.guidance=g(k,r.targetsOf(u.taught).length>0),f&&!s.aborted&&location.search!==`?step=${I}`&&history.replaceState(history.state,"",`?step=${I}`);let L=r.steps.length,_=l`<small class="progress"
      >${n("{number} of {total}",{number:Math.min(I+1,L),total:L})}</small
    >`;return l`
      <div class="table lesson ${k?"ready":""} ${b.result?"over":""}">
        ${Pe("/",n("Leave the lesson"),Kt(m),"",_)}
        ${Ce(b,b.state,b.waiting_on,o)} ${p.view()} ${Ee(j)}
        <section class="dock" aria-label=${n("Your move")}>
          ${b.result?O():f?d.dock():T()}
        </section>
        ${d.overlay?.()}
      </div>
    `}return{title:n("Learn {title}",{title:m.name}),fullScreen:!0,view:Y}}var it=e=>async t=>(await Ho("later-pages",kl))[e](t);async function kl(){let e=await fetch(gs("built/later-pages.js")).catch(()=>null);if(!e?.ok||!await e.blob().catch(()=>null))throw ps();let t=e.headers.get("Cache-Control")==="no-store",s=performance.getEntriesByType("navigation")[0]?.name===location.href;return t&&!s&&await new Promise(()=>location.reload()),import("./later-pages.js")}async function Va({signal:e}){let[t,s]=await Promise.all([F(),P()?bl(e):null]);return s?.current.length||s?.past.items.length||s?.calls.length?{title:n("My games"),view:()=>xl(t,s)}:{title:n("Play"),view:()=>_l(t)}}async function bl(e){await H.whenKnown(),H.whenAnyComes(gt,e);let[t,s,o]=await Promise.all([G("GET /v1/games",{stage:"current"}),Ue("GET /v1/games",{stage:"past",limit:5}),$r()]),r=({seats:u,you:d})=>u[d??-1].deadline??"9",a=t.filter(lr);a.sort((u,d)=>r(u).localeCompare(r(d)));let i=t.filter(u=>Is(u).needsMe),c=t.filter(({status:u})=>u==="running"),m=[...new Set([...a,...i,...c,...t])];return{myTurn:a,current:m,past:s,calls:o}}function _l(e){let t=st("You need no account to play. Have one? <link>Sign in</link>.",{link:s=>l`<a href="/sign-in">${s}</a>`});return l`
    <header class="hero">
      <h1>${n("All aboard")}</h1>
      <p>
        ${n("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${Fn(e,[])} ${P()?h:l`<p class="centred faint">${t}</p>`}
  `}var xl=(e,{myTurn:t,current:s,past:o,calls:r})=>l`
  <header class="heading">
    <h1>${n("My games")}</h1>
    <a class="button ${t.length?"":"primary"}" href="/new"
      >${M("plus")}${n("New game")}</a
    >
  </header>
  ${t.length?Tl(t):h} ${vr(r)}
  ${Se(s,e,n("You have no game on. Start one below."))}
  ${P()?.guest?l`<p class="note">
          <span>${n("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${Ut("/sign-up")}>${n("Sign up to play anywhere")}</a>
        </p>`:h}
  ${o.items.length?l`<h2>${n("Past games")}</h2>
          ${Se(o.items,e,"")}${Ke(o)}`:h}
  <h2>${n("Start a game")}</h2>
  ${Fn(e,[...s,...o.items])}
`,Tl=e=>l`
  <a class="button primary first-turn" href="/games/${e[0].id}">
    <span class="lines">
      <b>${v("Take your turn","Take your turns",e.length)}</b>
      <span>${v("{count} game waits for you","{count} games wait for you",e.length)}</span>
    </span>
    ${M("chevron-right")}
  </a>
`;var Ol=["check_in_opened","pairings_ready","tournament_invited"],Za={advanced:n("You went through to the next stage"),announced:n("A message from the organiser"),bye_given:n("You were given a round with no opponent"),deadline_changed:n("The round's deadline was moved"),eliminated:n("You were knocked out"),ladder_closed:n("This ladder was closed"),ladder_handed_over:n("This ladder was handed to you"),missed_check_in:n("You did not check in, and lost your place"),named_co_organiser:n("You were named a co-organiser"),place_given:n("You were given a place from the waiting list"),player_substituted:n("A substitute was brought in"),promoted:n("You moved up a division"),relegated:n("You moved down a division"),season_closed:n("A season has closed"),start_time_changed:n("The start was moved"),too_few_to_start:n("There were too few players to start"),tournament_cancelled:n("This tournament was cancelled"),tournament_finished:n("This tournament has finished"),tournament_handed_over:n("This tournament was handed to you"),tournament_won:n("You won"),withdrawn_as_absent:n("You missed your game, and were withdrawn")},mo=({type:e})=>Ol.includes(e),Ja=e=>[...new Set(e.flatMap(({type:t,text:s})=>s?[]:Za[t]??[]))];async function za({type:e},t){if(!t||!En(t))return{competition:t};let s=In(t)?e==="pairings_ready"&&!!await ur(t):t.progress?.next_round_paired;return{competition:t,hasPairings:s}}async function Qa(e){let{ladder_id:t,tournament_id:s}=e,o=s?await w("GET /v1/tournaments/{tournament_id}",{tournament_id:s}):await w("GET /v1/ladders/{ladder_id}",{ladder_id:t??""});return za(e,o)}async function Xa(e){let t=e.filter(({game_id:a})=>!a),s=await Promise.all([t.some(a=>a.ladder_id)?G("GET /v1/ladders",{mine:!0}):[],t.some(a=>a.tournament_id)?G("GET /v1/tournaments",{mine:!0}):[]]),o=({ladder_id:a,tournament_id:i})=>s.flat().find(({id:c})=>c===(a??i)),r=await Promise.all(t.map(a=>za(a,o(a))));return a=>r[t.indexOf(a)]??{}}function fn(e,t){let{competition:s}=t,o=Gt(e)??void 0,r=Ft(e)===o?Al(t):Sl(t),a=!s&&e.type==="ladder_closed",i=s&&En(s)?Ft(e):o;return{heading:r||Ml(e,s?.you),needsMe:!!r,page:a?void 0:i}}var Sl=({hasPairings:e})=>e&&n("The next pairings are ready");function Al({competition:e}){if(!e?.you)return"";let t=e.you.status==="invited";if(In(e))return t&&n("You are invited to this ladder");if(t)return n("You are invited to this tournament");let{check_in_open:s,you:o}=e;return s&&cs(o)&&!o.checked_in&&n("Check in now, or lose your place")}var cs=e=>["active","paused","waiting"].includes(e?.status??"");function Ml({type:e},t){switch(e){case"ladder_invited":return cs(t)?n("You have joined this ladder"):n("An invitation is closed");case"tournament_invited":return cs(t)?n("You have joined this tournament"):n("An invitation is closed");case"ladder_removed":return cs(t)?n("You are back in this ladder"):n("You were removed from this ladder");case"tournament_removed":return cs(t)?n("You are back in this tournament"):n("You were removed from this tournament");case"membership_paused":return t?.status==="paused"?n("You are paused in this ladder"):n("Your pause has ended");case"check_in_opened":return t&&"checked_in"in t&&t.checked_in?n("You have checked in"):n("There is no need to check in now");case"pairings_ready":return n("No pairings are waiting now");default:return Za[e]??n("There is news")}}var ti=140,si={cancel_declined:n("An offer to cancel was declined."),challenged:n("You were challenged to this game."),forfeited:n("A player forfeited on time."),message_sent:n("A message was sent in the chat."),paired:n("The ladder started this game."),plan_stopped:n("Your plan was stopped."),resigned:n("A player resigned."),round_scored:n("A round was scored."),take_back_declined:n("A take-back was declined."),timed_out:n("Your time ran out, so a bot took your turn."),rival_timed_out:n("A player's time ran out, so a bot took their turn."),turns_taken_back:n("A turn was taken back."),vacation_spent:n("A day of vacation saved you from a time-out.")};function uo({type:e,text:t}){return t?e==="announced"?n("The organiser writes: {text}",{text:t}):Qt(e,t):""}function ni(e,t){let s=new Set(e.map(({type:i})=>i));s.has("player_forfeited")&&s.delete("forfeited");let o=t.seats[t.you??-1],r=t.status==="running"&&o?.status==="playing",a=v("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",t.time_outs_to_forfeit-(o?.time_outs??0));return[...s].flatMap(i=>[si[i],i==="timed_out"&&r&&a]).filter(Boolean).join(" ")}var ei={challenged:n("You have been challenged."),deadline_near:n("Your time is running out."),invited:n("You are invited to a game."),ladder_invited:n("You are invited to a ladder."),paired:n("A ladder game has started."),take_back_asked:n("A player asks to take back their turn."),timed_out:si.timed_out,vacation_ended:n("Your vacation has ended, and a game waits for you.")};async function oi(e){let t=e.tournament_name??e.ladder_name;if(ei[e.type]||!t)return ei[e.type];let s=e.text?El(uo(e)):await Il(e);return s&&n("{name}: {news}",{name:t,news:s})}async function Il(e){if(e.type==="round_started")return n("Your next game has started.");if(e.game_id||!(e.tournament_id||mo(e)))return"";let{heading:t,needsMe:s}=fn(e,await Qa(e));return s||!mo(e)?t:""}function El(e){let t=[...e];return t.length>ti?`${t.slice(0,ti).join("")}…`:e}var Pl=40,Cl=5,ri=100,ai=0;async function ii({signal:e,isReload:t}){if(!P())return Ct(401);await H.whenKnown(),H.whenAnyComes(gt,e);let[s,o]=await Promise.all([w("GET /v1/me/overview",{}),F()]),r=Number(s.last_notification_id);t||(ai=r-s.unread_notifications);let a=String(Math.max(0,r-we)),{items:i}=await w("GET /v1/me/notifications",{after:a,limit:we}),c=Ll(i),[m,u]=await Promise.all([Nl(c),Xa(c.map(({latest:p})=>p))]);!e.aborted&&i.some(({read:p})=>!p)&&H.markRead(c[0].latest.id);function d(p){let f=m.get(p.game_id??""),y=p.ladder_name??p.tournament_name;if(f){let{text:$,needsMe:g}=Is(f);return{heading:$,subject:Rl(f,o,y),page:Ft(p),needsMe:g}}return p.game_id&&y?{heading:n("You no longer have this seat"),subject:y,page:Gt(p)??void 0}:p.game_id?{heading:n("You gave up your seat"),subject:n("A private table")}:p.type==="server_restored"?{heading:n("The server was restored"),subject:n("Recent turns may be lost")}:{...fn(p,u(p)),subject:y??""}}return{title:n("Inbox"),view:()=>l`
      <header class="heading">
        <h1>${n("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${n("Notifications")}</a>
      </header>
      ${ut(c,p=>Bl(p,d(p.latest),m.get(p.latest.game_id??"")),n("Nothing yet. Turns, invitations and results will show here."))}
    `}}function Ll(e){let t=new Map;for(let s of e.toReversed()){let o=Ft(s),r=t.get(o)??{id:o,latest:s,fresh:[]};Number(s.id)>ai&&r.fresh.unshift(s),t.set(o,r)}return[...t.values()].filter(({fresh:s},o)=>s.length||o<Pl)}async function Nl(e){let t=e.flatMap(({latest:r})=>r.game_id??[]),s=[];for(;t.length;){let r=t.splice(0,ri).join();s.push(w("GET /v1/games",{ids:r,limit:ri}))}let o=(await Promise.all(s)).flatMap(({items:r})=>r);return new Map(o.map(r=>[r.id,r]))}function Rl(e,t,s){let[o,r]=[ve(t,e.title),Qo(e)];return s?n("{title} with {names}, in {competition}",{title:o,names:r,competition:s}):r?n("{title} with {names}",{title:o,names:r}):o}function Bl({latest:e,fresh:t},{heading:s,subject:o,page:r,needsMe:a},i){let c=t.length?t:[e],m=[...i?[ni(c,i)]:Ja(c).filter(d=>d!==s),...c.map(uo).filter(Boolean).slice(-Cl)],u=l`
    <span class="lines">
      <b class=${a?"call":h}>${s}</b>
      <small>${o}</small>
      ${m.filter(Boolean).map(d=>l`<small class="told said" .textContent=${d}></small>`)}
    </span>
    <span class="lines end">
      ${t.length?l`<span class="pill bright">${n("New")}</span>`:h}
      <small>${be(e.at)}</small>
    </span>
  `;return r?l`<a class="row" href=${r}>${u}</a>`:l`<div class="row">${u}</div>`}async function ci({query:e}){let t=new dr(await F(),e.get("title")),s=e.get("invite"),o=[{choice:s?"invite":"open"}],r=()=>o.slice(0,t.title.max_players-1);function a(m,u){let d=u+1,p=[vt("open",n("Anyone with the link")),vt("invite",n("A player by name")),...t.title.bot_levels.map($=>vt($,zo($)))],f=$=>{m.choice=$,E()},y=()=>o=r().filter($=>$!==m);return l`
      <div class="seat-fields">
        ${yt(d)}
        <div class="stack">
          ${Oe(n("Player {number}",{number:d+1}),`seats.${d}.kind`,p,{value:m.choice,onChange:f})}
          ${m.choice==="invite"?Rt(n("Their username"),`seats.${d}.username`,{value:u?null:s}):h}
        </div>
        ${r().length>=t.title.min_players?Z("x",n("Remove player {number}",{number:d+1}),y):h}
      </div>
    `}async function i(m){let u=r().map(({choice:f},y)=>f==="invite"?{kind:f,username:m.text(`seats.${y+1}.username`)}:f==="open"?{kind:f}:{kind:"bot",level:f}),d={title:t.title.key,seats:[{kind:"me"},...u],options:hr(t.title,m),clock:fr(m),visibility:m.isOn("public")?"public":"private"};await Et();let p=await w("POST /v1/games",{},d);await z(`/games/${p.id}`)}let c=()=>l`
    ${t.titleField()}
    <fieldset>
      <legend>${n("Your rivals")}</legend>
      ${pt(r(),m=>m,a)}
      ${r().length<t.title.max_players-1?x(n("Add a player"),()=>o=[...r(),{choice:"normal"}],{kind:"quiet",icon:"plus"}):h}
    </fieldset>
    ${t.optionFields("presets")} ${pr()}
    ${Vt(n("Public"),"public",{on:e.has("public"),hint:n("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.")})}
  `;return{title:n("New game"),view:()=>l`
      <div class="narrow stack">
        <h1>${n("New game")}</h1>
        ${K(c(),n("Create game"),i,{kind:"card long"})}
      </div>
    `}}async function li({params:e}){let[t,s,o]=await Promise.all([w("GET /v1/players/{username}",{username:e.username}),F(),P()?G("GET /v1/me/blocks",{}):[]]),{username:r,account_id:a,away_until:i}=t,c={date:nt(t.created_at)},u=o.some(g=>g.account_id===a)?wt(n("Unblock"),()=>w("DELETE /v1/me/blocks/{username}",{username:r})):wt(n("Block"),()=>w("PUT /v1/me/blocks/{username}",{username:r})),d=l`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:r})}"
      >${n("Invite")}</a
    >
    ${P()?u:h}
  </div>`,p=({title:g,games:T,wins:O})=>l`
    <div class="row">
      ${ke(g,"thumbnail")}
      ${_t(ve(s,g),v("Won {wins} of {count} game","Won {wins} of {count} games",T,{wins:O}))}
    </div>
  `,f=g=>l`
    <a class="row" href=${Io(g.ladder_id,r)}>
      ${_t(g.ladder_name,v("{count} game","{count} games",g.games))}<b
        >${mr(g)}</b
      >
    </a>
  `,y=g=>{let T=[g.season&&n("Season {number}",{number:g.season}),ve(s,g.title),v("{count} player","{count} players",g.players),nt(g.at)];return l`
      <a
        class="row"
        href="/tournaments/${g.tournament_id}${g.season?`?stage=${g.season}`:""}"
      >
        ${M("trophy")}
        ${_t(l`<bdi>${g.tournament_name}</bdi>`,T.filter(Boolean).join(" · "))}
      </a>
    `},$=g=>l`
    <a class="row" href="/games/${g.game_id}">
      ${_t(ve(s,g.title),nt(g.created_at))}
      <span>${n("{place} of {players}",{place:ks(g.rank),players:g.seats})}</span>
    </a>
  `;return{title:r,view:()=>l`
      <header class="heading">
        <div>
          <h1><bdi>${r}</bdi></h1>
          <p class="faint">
            ${t.bot_account?n("A program, playing since {date}.",c):n("Playing since {date}.",c)}
            ${i?n("On vacation until {date}.",{date:nt(i)}):""}
          </p>
        </div>
        ${a===P()?.id?h:d}
      </header>
      ${ut(t.records,p,n("No finished games yet."))}
      ${t.tournament_wins.length?l`<h2>${n("Tournaments won")}</h2>
              ${ut(t.tournament_wins,y,"")}`:h}
      ${t.ratings.length?l`<h2>${n("Ladders")}</h2>
              ${ut(t.ratings,f,"")}`:h}
      ${t.recent_games.length?l`<h2>${n("Recent games")}</h2>
              ${ut(t.recent_games,$,"")}`:h}
    `}}var mi=e=>l`<b>${e}</b>`;async function ui({params:e}){let t=(await F()).find(({key:s})=>s===e.title);return!t||!(t.key in se)?Ct(404):{title:n("How to play {title}",{title:t.name}),view:()=>l`
      <article class="card prose narrow">
        ${ke(t.key,"banner")}
        <h1>${t.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${t.key}">${n("Learn to play")}</a>
          ${x(n("Play a bot"),()=>Xe(t))}
        </div>
        ${se[t.key].rules()}
        <h2>${n("Taking a turn")}</h2>
        <p>
          ${n("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${st("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:mi})}
        </p>
        <p>
          ${st("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:mi})}
        </p>
        <p>
          ${n("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var Yl=[vt("auto",n("As the device has it")),vt("light",n("Light")),vt("dark",n("Dark"))];async function di(){let[e,t,{mail:s},{items:o}]=await Promise.all([ge(),G("GET /v1/me/blocks",{}),Pt(),w("GET /v1/me/revocations",{})]),r=({username:a,created_at:i})=>l`
    <div class="row">
      ${_t(a,n("Since {date}",{date:nt(i)}))}
      ${wt(n("Unblock"),()=>w("DELETE /v1/me/blocks/{username}",{username:a}),{kind:"small",label:n("Unblock {name}",{name:a})})}
    </div>
  `;return()=>l`
    <section class="card">
      <h2><bdi>${e.username}</bdi></h2>
      ${e.guest?l`<p>${n("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:h}
      <div class="actions">
        ${e.guest?l`<a class="button primary" href=${Ut("/sign-up")}>${n("Sign up")}</a>
                <a class="button" href="/sign-in">${n("Sign in")}</a>`:x(n("Sign out"),()=>Ro().then(()=>z("/")))}
        <a class="button quiet" href=${hs(e.username)}>${n("My profile")}</a>
      </div>
      ${Oe(n("Colours"),"theme",Yl,{value:Bn(),onChange:Ir})}
    </section>
    ${e.guest?h:[Dl(e,s),Wl(e,o[0])]}
    <section class="card">
      <h2>${n("Blocked players")}</h2>
      ${ut(t,r,n("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${Hl(e)}
  `}function Dl({email:e,email_verified:t,pending_email:s},o){let r=s??(t?null:e)??"",a=St(async d=>{await w("PUT /v1/me/email",{},{email:d.text("email")||null,password:d.exact("password")}),d.clear(),V(n("Saved."))}),i=async()=>{await w("POST /v1/me/email/resend",{}),V(o==="sent"?n("A new link is on its way."):n("The host has a new link for you."))},[c,m]=o==="sent"?[n("Open the link that was sent to {address}.",{address:r}),n("Send it again")]:[n("Ask the host for the link that confirms {address}.",{address:r}),n("Make a new link")],u=[Rt(n("Email address"),"email",{type:"email",value:s??e,optional:!0,autocomplete:"email"}),Zt("current",n("Your password"))];return l`
    <section class="card">
      <h2>${n("Email")}</h2>
      ${o==="sent"?h:l`<p class="faint">${n("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${r&&o!=="none"?l`<p class="note">
              <span>${c}</span>
              ${x(m,i,{kind:"small"})}
            </p>`:h}
      ${K(u,n("Save address"),a,{button:""})}
    </section>
  `}function Wl({username:e},t){let s=St(async r=>{await w("PUT /v1/me/password",{},{password:r.exact("password"),new_password:r.exact("new_password")}),r.clear(),V(n("Your password is changed, and your other devices are signed out."))}),o=[l`<input hidden autocomplete="username" value=${e} />`,Zt("current",n("Current password")),Zt("new",n("New password"),"new_password")];return l`<section class="card">
    <h2>${n("Password")}</h2>
    <p class="faint">
      ${n("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${K(o,n("Change password"),s,{button:""})}
    ${t?jl(t):h}
  </section>`}function jl({at:e,devices:t,personal_tokens:s,webhooks:o,email_addresses:r}){let a={[n("Devices signed out")]:t,[n("Personal tokens revoked")]:s,[n("Webhooks removed")]:o,[n("Email addresses dropped")]:r},i=Object.entries(a).filter(([,m])=>m.length),c=([m,u])=>l`<div class="row">${_t(m,U(u))}</div>`;return l`<h3>${n("Last changed on {date}",{date:nt(e)})}</h3>
    ${ut(i,c,n("There was nothing to revoke."))}`}function Hl({guest:e}){let t={title:n("Delete your account?"),text:n("You resign your running games, and your name and messages go. Hand over any ladder or tournament that you organise first. This cannot be undone."),yes:n("Delete for good"),fields:e?void 0:Zt("current")},s=async o=>{await Bo(o.exact("password")||null),await z("/")};return l`
    <section class="card">
      <h2>${n("Your data")}</h2>
      <div class="actions">
        ${x(n("Download it all"),()=>rr(fs("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${x(n("Delete account"),()=>$t(t,s))}
      </div>
    </section>
  `}async function pi(e){let[{mail:t,types:s},o,r]=await Promise.all([Pt(),gr(null),ge()]);qt(e);let a=o.find(({id:f})=>f===Ls()),i=o.find(({kind:f})=>f==="email"),c=t!=="sent",m={enable:Tr,on:n("Turn on push"),off:n("Turn off push")},u={enable:()=>i?po(i,{active:!0}):w("POST /v1/me/channels",{},{kind:"email"}),on:n("Turn on email"),off:n("Turn off email"),isOnlyKept:c},d=f=>l`<a href="/settings/account">${f}</a>`,p=()=>l`
    <section class="card" aria-label=${n("By email")}>
      <h2>${n("By email")}</h2>
      ${c?l`<p class="note">${n("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:h}
      ${r.email_verified?hi(i,s,u):l`<p class="faint">
              ${st("First add and confirm an address, under <link>Account</link>.",{link:d})}
            </p>`}
    </section>
  `;return()=>l`
    <section class="card" aria-label=${n("On this device")}>
      <h2>${n("On this device")}</h2>
      ${xr()?hi(a,s,m):l`<p class="faint">
              ${n("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${t==="none"?h:p()}
    <section class="card" aria-label=${n("To a webhook")}>
      <h2>${n("To a webhook")}</h2>
      <p class="faint">${n("For Discord, Slack or a program of your own.")}</p>
      ${yr(o)}
    </section>
  `}var po=({id:e},t)=>w("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t),ho=({types:e},t)=>e?.includes(t)??!0;function hi(e,t,{enable:s,on:o,off:r,isOnlyKept:a}){if(!e?.active)return l`
      ${a?h:l`<p class="faint">${n("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${e?.last_error?l`<p>${Pn(e)}</p>`:h}
      <div class="actions">${wt(o,s,{kind:"primary"})}</div>
    `;let i=St(async m=>{await Gl(e,t,m.all("types")),V(n("Saved."))}),c=Object.entries(t).map(([m,u])=>Vt(u,"types",{value:m,on:ho(e,m)}));return l`
    <p>${n("It is on.")} ${Pn(e,a)}</p>
    <div class="actions">
      ${wt(r,()=>po(e,{active:!1}))} ${wr(e)}
    </div>
    <details>
      <summary>${n("Choose what to hear of")}</summary>
      ${K(c,n("Save"),i,{kind:"tight"})}
    </details>
  `}async function Gl(e,t,s){let o=(await G("GET /v1/me/channels",{})).find(({id:i})=>i===e.id)??e,r=Object.keys(t),a=r.filter(i=>s.includes(i)===ho(e,i)?ho(o,i):s.includes(i));await po(e,{types:a.length<r.length?a:null})}var Fl=[vt(30*Nt,Ve(30*Nt)),vt(365*Nt,n("A year")),vt(0,n("Until revoked"))],fi={public:{name:lt("scope","Watch"),hint:n("See only what is public, as a scoreboard does.")},read:{name:lt("scope","Read"),hint:n("See your games, secret cards too.")},play:{name:lt("scope","Play"),hint:n("Read, and take turns as you.")},organise:{name:lt("scope","Organise"),hint:n("Create and run your ladders and tournaments.")}};async function gi(){let[e,t]=await Promise.all([G("GET /v1/me/tokens",{}),G("GET /v1/me/devices",{})]),s=St(async i=>{let{token:c}=await w("POST /v1/me/tokens",{},{name:i.text("name"),scopes:i.all("scopes"),expires_in_seconds:i.number("expires_in_seconds")||null});i.clear(),ar(n("Your new token"),c)}),o=Object.entries(fi).map(([i,{name:c,hint:m}])=>Vt(c,"scopes",{value:i,on:i==="public",hint:m})),r=l`
    <div class="pair">
      ${Rt(n("Name"),"name")} ${Oe(n("Lasts for"),"expires_in_seconds",Fl)}
    </div>
    ${nr(n("It may"),o)}
  `,a=i=>l`<a href="/docs" target="_blank">${i}</a>`;return()=>l`
    <section class="card" aria-label=${n("Personal tokens")}>
      <h2>${n("Personal tokens")}</h2>
      <p class="faint">
        ${st("Give a program one of these, never your password. It then uses <docs>the API</docs>.",{docs:a})}
      </p>
      ${e.length?ut(e,Ul,""):h}
      ${K(r,n("Create token"),s)}
    </section>
    <section class="card" aria-label=${n("Signed-in devices")}>
      <h2>${n("Signed-in devices")}</h2>
      ${ut(t,ql,"")}
    </section>
  `}var wi=({last_used_at:e})=>e?n("Used {when}",{when:be(e)}):n("Never used");function Ul(e){let{id:t,name:s,scopes:o,expires_at:r}=e,a=[U((o??[]).map(m=>fi[m]?.name??m)),wi(e),r&&n("Ends on {date}",{date:nt(r)})],i=()=>w("DELETE /v1/me/tokens/{token_id}",{token_id:t}),c={title:n("Revoke {name}?",{name:s}),text:n("A program that uses it stops working, and its webhooks are removed. This cannot be undone."),yes:n("Revoke")};return l`<div class="row">
    ${_t(s,a.filter(Boolean).join(" · "))}
    ${x(n("Revoke"),()=>$t(c,St(i)),{kind:"small",label:n("Revoke {name}",{name:s})})}
  </div>`}function ql(e){let{id:t,name:s,current:o}=e,r=()=>w("DELETE /v1/me/devices/{device_id}",{device_id:t});return l`<div class="row">
    ${_t(s,o?n("This one"):wi(e))}
    ${o?h:wt(n("Sign out"),r,{kind:"small",label:n("Sign out {name}",{name:s})})}
  </div>`}var yi=Sn;async function $i(e){let t=await w("GET /v1/me/vacation",{}),{away_until:s,bank_seconds:o,max_seconds:r,refill_seconds_per_day:a}=t;qt(e);let i={left:Ve(o),most:Ve(r)},c=s?n("Away until {when}",{when:Zo(s)}):n("Going away?");return()=>l`
    <section class="card">
      <h2>${c}</h2>
      <p>
        ${n("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${s?n("After this one you have {left} left, of at most {most}.",i):n("You have {left} left, of at most {most}.",i)}
        ${v("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round(Nt/a))}
        <progress value=${o/r}></progress>
      </label>
      ${Kl(t)}
    </section>
  `}function Kl({away_until:e,bank_seconds:t}){if(e){let r=()=>w("DELETE /v1/me/vacation",{});return l`<div class="actions">
      ${wt(n("I am back"),r,{kind:"primary"})}
    </div>`}if(t<yi)return l`<p class="note">
      ${n("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let s=St(r=>w("PUT /v1/me/vacation",{},{seconds:r.seconds("seconds"),only_if_present:!0})),o=sr(n("Time away"),"seconds",{units:[Nt,Sn],min:yi,max:t,optional:!0,hint:n("Leave it empty to use all that you have. Coming back early returns the rest.")});return K(o,n("Start vacation"),s)}var vi=[["account",n("Account"),di],["notifications",n("Notifications"),pi],["vacation",n("Vacation"),$i],["tokens",n("Tokens"),gi]];async function fo({params:{section:e="account"},signal:t}){let[,s,o]=vi.find(([i])=>i===e)??[];if(!s||!o)return Ct(404);if(!P())return Ct(401);let r=await o(t),a=vi.map(([i,c])=>l`<a href="/settings/${i}" aria-current=${i===e?"page":h}
        >${c}</a
      >`);return{title:s,view:()=>l`
      <div class="narrow stack">
        <h1>${n("Settings")}</h1>
        <nav class="tabs" aria-label=${n("Settings")}>${a}</nav>
        ${r()}
      </div>
    `}}var ki=n("This server sends no mail. If you forget your password, its host can reset it.");async function bi({query:e}){let t=async a=>{let i=!a.isOn("leave_games");await Lo(a.text("username"),a.exact("password"),{bringsGames:i}),Ns().catch(()=>{}),await Si(e)},s=l`<a href="/forgot-password">${n("Forgot your password?")}</a>`,o=()=>[Vl(),go(),Zt("current"),P()?.guest?Vt(n("The guest's games are not mine"),"leave_games",{hint:n("Then the guest resigns them, and is deleted.")}):h],r=st("New here? <link>Sign up</link>",{link:Ti("/sign-up")});return gn(n("Sign in"),()=>K(o(),n("Sign in"),t,{beside:s}),r)}function Vl(){let e=P();if(!e)return h;let t=e.guest?n("The games that you have played here as a guest come with you."):n("You are signed in as {name}. Signing in again signs that account out here.",{name:e.username});return l`<p class="note">${t}</p>`}async function _i({query:e}){let{mail:t}=await Pt(),s=async a=>{await No({username:a.text("username"),password:a.exact("password"),email:a.text("email")||null}),await Si(e)},o=()=>{let a=P();if(a&&!a.guest)return l`
        <p>
          ${n("You already have an account, and are signed in as {name}.",{name:a.username})}
        </p>
        <div class="actions">
          <a class="button primary" href=${Oi(e)}>${n("Go on")}</a>
        </div>
      `;let i=l`
      <p class="faint">
        ${n("Play on any device, and join ladders.")} ${a?n("Your games come with you."):""}
      </p>
      ${go()} ${Zt("new")}
      ${Rt(n("Email (optional)"),"email",{type:"email",autocomplete:"email",optional:!0,hint:t==="sent"?n("The only way to reset a forgotten password."):ki})}
    `;return K(i,n("Sign up"),s,{isCheckedByServer:!0})},r=st("Have an account? <link>Sign in</link>",{link:Ti("/sign-in")});return gn(n("Sign up"),o,P()?.guest===!1?h:r)}async function xi(){let e=n("Reset your password"),t=l`<a href="/sign-in">${n("Back to signing in")}</a>`;if((await Pt()).mail!=="sent")return gn(e,()=>l`<p>${ki}</p>`,t);let s=!1,o=async i=>{let c=i.text("username");await w("POST /v1/password-resets",{},c.includes("@")?{email:c}:{username:c}),s=!0},r=n("If that account has a confirmed address, a link is on its way. It works for an hour.");return gn(e,()=>s?l`<p role="status">${r}</p>`:K(go(n("Username or email")),n("Send a link"),o),t)}var go=(e=n("Username"))=>Rt(e,"username",{autocomplete:"username"}),Ti=e=>t=>l`<a href="${e}${location.search}">${t}</a>`,gn=(e,t,s)=>({title:e,tellsOfSigningOut:!0,view:()=>l`
    <div class="narrow slim stack">
      <h1>${e}</h1>
      <div class="card">${t()}</div>
      <p class="centred">${s}</p>
    </div>
  `});function Oi(e){let t=e.get("next")??"";return/^\/\w[\w%/.'-]*$/.test(t)?t:"/"}var Si=e=>z(Oi(e),{replace:!0});async function Ai({signal:e}){let[t,s,o]=await Promise.all([F(),Ue("GET /v1/games",{visibility:"public",status:"open",limit:50}),Ue("GET /v1/games",{visibility:"public",status:"running",limit:10})]);qt(e);let r=n("Nobody is waiting. Open a table, and others can join it.");return{title:n("Tables"),view:()=>l`
      <header class="heading">
        <h1>${n("Tables")}</h1>
        <a class="button primary" href="/new?public">${M("plus")}${n("Open a table")}</a>
      </header>
      ${Se(s.items.filter(Je),t,r)} ${Ke(s)}
      <h2>${n("Games to watch")}</h2>
      ${Se(o.items,t,n("No public game is being played now."))}
      ${Ke(o)}
    `}}var Zl=300,wn=class{constructor(t){this.live=t,this.memory=`chat.${P()?.id}.${t.game.id}`,this.readThrough=Number(X(this.memory))}get unread(){let{messages:t,game:s}=this.live;return t.filter(({id:o,seat:r})=>+o>this.readThrough&&r!==s.you).length}view(){let{messages:t,drafts:s}=this.live,o=Number(t.at(-1)?.id??0);o>this.readThrough&&tt(this.memory,this.readThrough=o);let r=({target:i})=>s.set("chat",i.value||void 0),a=l`<input
      name="text"
      aria-label=${n("Message")}
      placeholder=${n("Say something")}
      .value=${us(s.get("chat")??"")}
      @input=${r}
      autocomplete="off"
      enterkeyhint="send"
      maxlength="1000"
      required
    />`;return l`
      <div class="feed" role="log" aria-label=${n("Messages")} tabindex="0">
        <div>
          ${t.length?pt(t.slice(-Zl),({id:i})=>i,i=>Jl(i,this.live.game.you)):l`<p class="faint">${n("Only the players see what is said here.")}</p>`}
        </div>
      </div>
      ${K(a,n("Say"),i=>this.#t(i),{kind:"inline"})}
    `}async#t(t){let s=t.text("text");s&&await w("POST /v1/games/{game_id}/messages",this.live.where,{text:s}),this.live.drafts.get("chat")===t.exact("text")&&this.live.drafts.set("chat",void 0),this.live.fetchMessages()}},Jl=({seat:e,username:t,text:s,at:o},r)=>l`
  <div class="message">
    ${yt(e)}
    <p>
      <b><bdi>${e===r?n("You"):bs(t)}</bdi></b>
      <small aria-live="off">${be(o)}</small>
    </p>
    <p class="said" dir="auto" .textContent=${s}></p>
  </div>
`;var wo="drafts.",zl=60*Nt*1e3,yn=class{#t;#e;constructor(t){this.#t=`${wo}${P()?.id}.${t}`;for(let s of ms(wo).map(o=>wo+o))Date.now()-X(s)?.at>zl&&tt(s,null);this.#e=X(this.#t)?.values??{}}get(t){return this.#e[t]}set(t,s){this.#e[t]=s;let o={...X(this.#t)?.values,[t]:s},r=Object.values(o).every(a=>a===void 0);tt(this.#t,r?null:{at:Date.now(),values:o})}};var Mi=300,Ql=["game_unsealed","organiser_ruled","seat_moved"],$n=class e extends je{#t=[];#e=new Set;static async open(t,s){let o=new e(t,[],s,new yn(t.id));return[o.events]=await Promise.all([Ii(t.id,t.last_event_seq),o.isPlaying&&o.#o(),o.hasCompany&&o.fetchMessages(),o.#r()]),o.#i(),H.whenToldOf(t.id,o.#s,s),o.#n(Cs(t.id)).catch(vn),o}get messages(){return this.#t.filter(({id:t})=>!this.#e.has(t))}async sendTurn(t){this.isSending||(Ps(this.game.id),await this.#n(br(this.game.id,{version:this.game.version,actions:t})))}async setPlan(t){this.plan=await w("PUT /v1/games/{game_id}/plan",this.where,{steps:t}),this.refresh()}refresh=this.#a(async()=>{this.accept(await w("GET /v1/games/{game_id}",this.where)),this.plan.status!=="none"&&await this.#s(),await this.#r()});#s=this.#a(async()=>{this.isPlaying&&await this.#o()});fetchMessages=this.#a(async()=>{let t={...this.where,after:this.#t.at(-1)?.id};this.#t.push(...await G("GET /v1/games/{game_id}/messages",t,1e3))});async#n(t){if(t){this.isSending=!0;try{this.accept(await t)}catch(s){throw s instanceof q&&await this.refresh(),s}finally{this.isSending=!1,E()}}}async#o(){this.plan=await w("GET /v1/games/{game_id}/plan",this.where)}async#r(){let{status:t,state:s,version:o,sealed:r}=this.game;if(this.secrets||!s||t==="running"||r)return;let a={...this.where,version:o};this.secrets=(await w("GET /v1/games/{game_id}/versions/{version}",a)).secrets}#i(){Do({connect:(s,o)=>fs("GET /v1/games/{game_id}/stream",{...this.where,after:s},o),onItem:s=>{if(s.type==="game_restored")return gt();if(s.type==="seat_moved"&&s.seat===this.game.you)return gt();this.events.push(s);for(let r of this.listeners)r(s);s.type==="message_sent"&&this.mySeat&&this.fetchMessages(),s.type==="message_removed"&&this.#e.add(s.data.message_id);let o=s.seq>this.game.last_event_seq||s.afterwards?.status!=="running";(s.afterwards&&o||Ql.includes(s.type))&&this.refresh(),E()},onResume:()=>Promise.all([this.refresh(),this.#s()]),onRefusal:gt},String(this.game.last_event_seq),this.signal)}#a(t){return Mt(()=>ft(t,this.signal).then(E,vn))}};async function Ii(e,t){let s=String(Math.max(0,t-Mi)),o={game_id:e,after:s,limit:Mi},{items:r}=await w("GET /v1/games/{game_id}/events",o),a=r.filter(({seq:c})=>c<=t),[i]=a;return i?.type!=="game_restored"?a:[...await Ii(e,i.data.last_seq),...a]}function vn(e){if(!(e instanceof q||e instanceof DOMException))throw e}var Xl=100,Ei=({story:e,lines:t})=>l`
  <div class="feed" role="group" aria-label=${n("The latest moves")} tabindex="0">
    <ol class="log">
      ${e.slice(-Xl).map(s=>{let{seat:o,text:r,isUndone:a}=s;return l`<li
          class="${o===null?"milestone":""} ${t.includes(s)?"new":""}"
        >
          ${o===null?h:yt(o)}
          ${a?l`<s>${r}</s> <small>${n("taken back")}</small>`:l`<span>${r}</span>`}
        </li>`})}
    </ol>
  </div>
`;var ls=(e,t,s)=>l`<a class="button" href=${e}>${M(t)}${s}</a>`;function Pi(e,t,s){let{game:o}=e;return l`
    <div class="menu">
      <div class="actions">
        ${ls(`/rules/${t.key}`,"book-open",n("Rules"))}
        ${ls(`/learn/${t.key}`,"lightbulb",n("Learn to play"))}
        ${ls(`/games/${o.id}/replay`,"history",n("Replay"))}
        ${o.ladder_id?ls(`/ladders/${o.ladder_id}`,"trophy",n("Ladder")):h}
        ${o.tournament_id?ls(`/tournaments/${o.tournament_id}`,"trophy",n("Tournament")):h}
        ${e.isPlaying?[sa(e,s),sm(e,s)]:h}
      </div>
      <ul class="plain">
        ${o.seats.map(r=>{let a=mt(o,r.seat),i=r.time_outs?v("{count} time-out","{count} time-outs",r.time_outs):"";return l`<li>
            ${r.username?l`<a href=${hs(r.username)}>${a}</a>`:a}
            <small>${oe(r)??i}</small>
          </li>`})}
      </ul>
      ${yo(o,t)}
    </div>
  `}var yo=(e,t)=>ir([[n("Clock"),Jo(e.clock)],[n("If it runs out"),em(e.time_outs_to_forfeit)],[n("Take-backs"),e.allows_take_backs?n("Allowed, unless something hidden has been seen since"):n("Not allowed")],[n("Who can watch"),tm(e)],...qo(t,e.options),...e.seeded?[[n("Deal"),n("May be known: chosen, or restored from a backup")]]:[]]);function tm({sealed:e,visibility:t}){return e?n("Only the players, until the round ends"):t==="public"?n("Anyone"):n("Only the players")}var em=e=>v("You forfeit","A bot plays that turn. After {count} times you forfeit",e);function sm(e,t){let s={title:n("Resign this game?"),text:e.game.seats.length>2?n("You will rank below everyone who stays. If others play on, a bot takes your seat."):n("The game ends, and you lose it."),yes:n("Resign")},o=async()=>{e.accept(await w("POST /v1/games/{game_id}/resign",e.where)),t()};return x(n("Resign"),()=>$t(s,o),{icon:"flag"})}var $o=({tournament_id:e,cancel_reason:t})=>!!e||t==="reseated";async function Ci(e){let t={},s=Mt(async()=>{let{game:r}=e;r.status==="running"||!$o(r)||!e.mySeat||(H.whenAnyComes(o,e.signal),t=await(r.tournament_id?nm(r.tournament_id,r):om(r)),E())}),o=()=>{ft(s,e.signal).catch(()=>{})};return e.listeners.push(({type:r})=>{(r==="game_finished"||r==="game_cancelled")&&e.refresh().then(o)}),await s(),{view(){let{game:r}=e,{note:a,gameId:i}=t,c=r.cancel_reason==="reseated",m=l`<a class="button primary" href="/games/${i}"
        >${c?n("The new game"):n("Next game")}</a
      >`,u=l`<a class="button ${i?"":"primary"}" href=${Gt(r)}
        >${r.tournament_id?n("Tournament"):n("Ladder")}</a
      >`;return l`
        ${a?l`<p class="note" role="status">${a}</p>`:h}
        ${et(i,l`<div class="actions">${i?m:h}${u}</div>`)}
      `}}}async function nm(e,t){let{your_game_id:s,you:o,status:r}=await w("GET /v1/tournaments/{tournament_id}",{tournament_id:e});return s&&s!==t.id?{gameId:s}:r==="finished"?{note:n("The tournament has finished.")}:r!=="running"?{}:o?.status==="active"?{note:n("Any next game will show here.")}:{note:n("You are no longer in the tournament.")}}async function om(e){let t={ladder_id:e.ladder_id??"",mine:!0,status:"running"},s=({account_id:a})=>e.seats.some(i=>i.account_id===a),{items:o}=await w("GET /v1/games",t);return{gameId:o.find(a=>a.created_at>e.created_at&&a.seats.every(s))?.id}}var[rm,am]=["(min-width: 900px) and (min-height: 600px)","Escape"],vo=()=>matchMedia(rm).matches,kn=class{#t=null;constructor(t,s){this.usual=t,s.addEventListener("abort",()=>ye(this.close))}open(t){this.#t=t,vo()||qe(this.close),E()}isOpen(t){return this.#t===t}close=()=>{this.#t=null,ye(this.close),E()};tab(t){let s=this.#e===t,o=s?0:t.unread?.()??0,r=o?v("{panel}, {count} unread","{panel}, {count} unread",o,{panel:t.name}):t.name,a=()=>this.isOpen(t)?this.close():this.open(t);return l`<span class="tab">
      ${Z(t.icon,r,a,{pressed:s})}
      ${o?l`<span class="count" aria-hidden="true">${o}</span>`:h}
    </span>`}view(){let t=this.#e;if(!t)return h;let s=o=>o.key===am&&this.close();return l`
      <section class="panel" aria-label=${t.name} @keydown=${s}>
        <header>
          <h2>${t.name}</h2>
          ${Z("x",n("Close"),this.close)}
        </header>
        ${t.view()}
      </section>
    `}get hidesTheBoard(){return this.#t!==null&&!vo()}get#e(){return this.#t??(vo()?this.usual():null)}};async function Li(e){let t=null,s=e.game.rematch_id,o=Mt(async()=>{!s||!e.mySeat||(H.whenAnyComes(r,e.signal),t=await w("GET /v1/games/{game_id}",{game_id:s}),E())}),r=()=>{ft(o,e.signal).catch(()=>{})};e.listeners.push(u=>{u.type==="rematch_offered"&&(s=u.data.game_id,r())}),await o();let a=u=>()=>u().finally(o),i=u=>z(`/games/${u.id}`),c=x(n("Rematch"),a(()=>w("POST /v1/games/{game_id}/rematch",e.where).then(i)),{kind:"primary"});function m(u){let d=l`<a class="button primary" href="/games/${u.id}"
      >${n("Go to the rematch")}</a
    >`,p=a(()=>Ms(u));if(u.status==="cancelled")return[n("The rematch is off. {reason}.",{reason:Ts(u)}),c];if(u.status==="finished")return[n("The rematch has been played."),d];if(u.status==="running")return[n("The rematch has started."),d];if(!Te(u))return[n("The rematch waits for {names}.",{names:U(Os(u))}),d,x(Ze(u)?n("Call it off"):n("Decline"),p)];let f=u.seats.find($=>$.account_id===u.creator_id)?.username??"",y=a(()=>As(u).then(i));return[`${n("{name} offers a rematch.",{name:f})} ${Ss(u)}`,x(n("Accept"),y,{kind:"primary"}),x(n("Decline"),p)]}return{view(){if(!e.mySeat||e.game.status==="running"||s&&!t)return h;let[u,...d]=t?m(t):["",c];return l`
        ${u?l`<p class="note" role="status">${u}</p>`:h}
        ${et(u,l`<div class="actions">${d}</div>`)}
      `}}}function Ni(e,t){let s=e.annulled?null:e.result,o=e.you!==null&&s&&Mn(e)[e.you]===1,r=e.result?n("The game counts for nothing."):n("The game has no result.");return l`
    <section class="ending ${o?"won":""}" aria-label=${n("Result")}>
      <h2 role="status">${o?M("trophy"):h}${xs(e)}</h2>
      ${e.sealed?l`<p class="faint">${n("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</p>`:h}
      ${s?im(e,s,t):l`<p>${r} ${er(e)}</p>`}
    </section>
  `}function im(e,{reason:t},s){let{correction:o}=e,r=Mn(e),a=s.resultColumns(e,e.state),i=e.seats.toSorted((c,m)=>r[c.seat]-r[m.seat]);return l`
    <p class="faint">${tr(e,t)} ${s.resultNote?.(e,e.state)}</p>
    ${o?l`<p>${Qt("result_corrected",o.reason)}</p>`:h}
    <table>
      <thead>
        <tr>
          <th>${n("Place")}</th>
          <th>${n("Player")}</th>
          ${a.map(({heading:c})=>l`<th class="number">${c}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${i.map(c=>l`<tr>
              <td>${ks(r[c.seat])}</td>
              <th scope="row">${mt(e,c.seat)} <small>${oe(c)}</small></th>
              ${a.map(({cells:m})=>l`<td class="number">${m[c.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function bn(e){let t={title:e.title,key:e.options.map},[s,o]=await Promise.all([F(),Go(e),Bs(t)]),[r,a]=[s.find(({key:i})=>i===e.title),se[e.title]];if(r&&a)return{title:r,client:a,map:o};throw new q({status:400,detail:n("This game has no board here. Try reloading the page.")})}async function ko(e){if(P()?.guest??!0)return;let{last_notification_id:t}=await w("GET /v1/me/overview",{}),s=String(Math.max(0,Number(t)-we)),{items:o}=await w("GET /v1/me/notifications",{after:s,limit:we});return o.findLast(({type:r,game_id:a})=>r==="player_substituted"&&a===e)}var Ri=({text:e})=>n("The organiser has given your seat to a substitute. Reason: {reason}",{reason:e??""}),Bi=(e,t="")=>l`<a class="button ${t}" href=${Gt(e)}
    >${e.tournament_id?n("Tournament"):n("Ladder")}</a
  >`,Yi=e=>l`
  <div class="note compact">
    <span role="alert">${Ri(e)}</span>${Bi(e,"small")}
  </div>
`,Di=e=>ys(n("You no longer have this seat"),`${n("Only its players can open this game until the round ends.")} ${Ri(e)}`,Bi(e,"primary"));async function Wi({params:{code:e},signal:t}){let[s,o]=await Promise.all([w("GET /v1/join/{code}",{code:e}).catch(cm),F()]);if(!s)return ys(n("This link is no longer open"),n("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."));let r=o.find(({key:c})=>c===s.title),a=()=>z(`/games/${s.id}`,{replace:!0});(s.you!==null||Te(s))&&!t.aborted&&a(),s.status==="open"&&qt(t);let i=async()=>{await Et(),await w("POST /v1/join/{code}",{code:e}).catch(lm),await a()};return{title:n("An invitation"),view:()=>Hi(s,r,i)}}function cm(e){if(e instanceof q&&e.status===404)return null;throw e}async function lm(e){throw await gt(),e}function ji({game:e,mySeat:t},s,o){if(e.status!=="open"||!t)return Hi(e,s,async()=>{await Et(),await As(e),await z(location.pathname)});let r={date:nt(e.expires_at??""),names:U(Os(e))},a=Je(e)||Te(e)?n("The game starts when every seat is taken. The table is open until {date}.",r):n("Waiting for {names} to accept. The table is open until {date}.",r),i=l`<section class="card talk">
    <h2>${n("Chat")}</h2>
    ${o.view()}
  </section>`;return Ge(e,s,a,mm(e),i)}function Hi(e,t,s){let o=l`<a class="button" href="/new?title=${t.key}">${n("Start another")}</a>`;if(cr(e)){let i=n("This table closed before its game began. {reason}.",{reason:Ts(e)});return Ge(e,t,i,He(o))}if(e.status!=="open"){let i=e.status==="running"?n("Every seat was taken, and the game has started."):n("This table's game is over."),c=l`<a class="button primary" href="/games/${e.id}">${n("See the game")}</a>`;return Ge(e,t,i,He(c,o))}let r=l`<p class="faint">${Ss(e)}</p>`;if(Te(e)){let i=x(n("Decline"),()=>Gi(e)),c=He(x(n("Accept"),s,{kind:"primary"}),i);return Ge(e,t,n("A seat is kept for you."),[r,c])}if(!Je(e))return Ge(e,t,n("Every seat is taken, or kept for someone."),He(o));let a=st("You will play as a guest. Or <link>sign in</link> first.",{link:i=>l`<a href=${Ut("/sign-in")}>${i}</a>`});return Ge(e,t,n("This table has room for you."),[r,He(x(n("Take a seat"),s,{kind:"primary"})),P()?h:l`<p class="faint">${a}</p>`])}var Gi=e=>Ms(e).then(()=>z("/"));function mm(e){let t=e.join_url&&`${location.origin}/join/${e.join_url.split("/").at(-1)}`,s=Ze(e)?{title:n("Call off this table?"),text:n("It closes for everyone, and its link and invitations stop working."),yes:n("Call off")}:{title:n("Leave this table?"),text:t?n("Someone else can then take your seat."):n("If everyone here was invited by name, the table closes for all of them."),yes:n("Leave")},o=()=>navigator.share({url:t??""}).catch(()=>{}),r=Ze(e)?n("Call off the table"):n("Leave");return l`
    ${t?l`<h2>${n("Invite with this link")}</h2>
            ${or(n("Invitation link"),t)}`:h}
    ${He(t&&"share"in navigator?x(n("Share"),o,{kind:"primary"}):h,x(r,()=>$t(s,()=>Gi(e))))}
  `}var He=(...e)=>l`<div class="actions">${e}</div>`;function um(e,{status:t}){return t==="declined"?n("Declined"):e.status!=="open"||t==="open"?"":t==="invited"?n("Invited"):n("Ready")}var Ge=(e,t,s,o,r)=>l`
  <div class="narrow stack">
    <header>
      <h1>${t.name}</h1>
      <p class="faint" role="status">${s}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${n("Seats")}>
        ${e.seats.map(a=>l`<li>${mt(e,a.seat)}<small>${um(e,a)}</small></li>`)}
      </ul>
      ${o}
    </section>
    ${r}
    <section class="card">
      <h2>${n("At this table")}</h2>
      ${yo(e,t)}
      <a href="/rules/${t.key}">${n("Read the rules")}</a>
      <a href="/learn/${t.key}">${n("New to it? Learn by playing")}</a>
    </section>
  </div>
`;var Fi=(e,t)=>[dm(e),hm(e),pm(e),fm(e,t)],Ui=({events:e})=>e.filter(t=>t.type==="organiser_ruled");function dm(e){if(!e.game.clocks_paused||e.game.status!=="running")return h;let t=Ui(e).findLast(({data:s})=>s.ruling==="clocks_paused")?.data.reason;return l`<div class="note compact">
    <span role="status"
      >${n("The clocks are paused, but you can play on.")}
      ${t?n("Reason: {reason}",{reason:t}):""}</span
    >
  </div>`}function hm(e){let{game:t,mySeat:s,drafts:o}=e,r=Ui(e).at(-1);if(!r||!s)return h;let{ruling:a,reason:i}=r.data,c=a==="clocks_paused"||a==="result_corrected",m=t.status==="running"?s.last_turn_seq:0;return c||r.seq<=Math.max(m,o.get("ruling-seen")??0)?h:bo(Qt(a,i),()=>o.set("ruling-seen",r.seq),"")}var bo=(e,t,s="warning")=>l`
  <div class="note compact ${s}">
    <span role="alert">${e}</span>${Z("x",n("Dismiss"),t)}
  </div>
`;function pm({game:e}){let t=_r(e.id);return t?bo(t,()=>Ps(e.id)):h}function fm({game:e,isPlaying:t,drafts:s},{lines:o}){let r=o.filter(({seq:m,events:u})=>u[0].type==="timed_out"&&m>(s.get("time-out-seen")??0)),a=(r.find(m=>m.seat===e.you)??r.at(-1))?.seat??-1;if(!t||e.seats[a]?.status!=="playing")return h;let i=e.time_outs_to_forfeit-e.seats[a].time_outs,c=a===e.you?v("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",i):v("{name} ran out of time, so a bot played for them. Once more, and they forfeit.","{name} ran out of time, so a bot played for them. {count} more times, and they forfeit.",i,{name:N(e,a)});return bo(c,()=>s.set("time-out-seen",r[r.length-1].seq))}async function qi(e){try{return await gm(e)}catch(t){let o=t instanceof q&&t.status===404&&await ko(e.params.id);if(!o)throw t;return Di(o)}}async function gm({params:e,signal:t}){let[s]=await Promise.all([w("GET /v1/games/{game_id}",{game_id:e.id}),F()]),[{title:o,client:r,map:a},i]=await Promise.all([bn(s),$n.open(s,t)]),c=!i.mySeat&&i.events.some(({type:I})=>I==="seat_moved"),[m,u,d]=await Promise.all([Li(i),Ci(i),c&&ko(s.id)]),p=r.play(i,a),[f,y]=[new wn(i),new Le(i,r,a)],$={name:n("Chat"),icon:"message-circle",view:()=>f.view(),unread:()=>f.unread},g={name:n("Moves"),icon:"history",view:()=>Ei(y)},T={name:n("Game menu"),icon:"ellipsis-vertical",view:()=>Pi(i,o,O.close)},O=new kn(()=>i.hasCompany?$:g,t);i.listeners.push(({type:I})=>{["game_finished","game_cancelled"].includes(I)&&(O.isOpen(T)&&O.close(),O.hidesTheBoard&&V(n("The game is over.")))});let Y=()=>l`
    ${Ni(i.game,r)} ${p.dock()}
    <div class="actions closing">
      ${$o(i.game)?u.view():m.view()}
      <a class="button" href="/games/${i.game.id}/replay"
        >${i.game.result&&!i.game.sealed?n("Review"):n("Replay")}</a
      >
    </div>
  `;function b(){let{game:I}=i,j=[i.hasCompany?O.tab($):h,O.tab(g),O.tab(T)];return l`
      <div class="table ${I.status==="running"?"":"over"}">
        ${Pe(...wm(I),Kt(o),$s(o,I),[ym(I),j])}
        <div class="banners">
          ${d?Yi(d):h} ${ea(i)}
          ${Fi(i,y)}
        </div>
        ${O.view()} ${Ce(I,I.state,I.waiting_on,r)}
        ${y.view(()=>O.open(g))} ${ds(()=>Ee(p.scene(y.news)))}
        <section class="dock" aria-label=${n("Your move")}>
          ${I.status==="running"?p.dock():Y()}
        </section>
        ${p.overlay?.()}
      </div>
    `}return{title:o.name,get fullScreen(){return i.game.state!==null},async tellsOf({type:I,game_id:j,tournament_id:k}){return I==="round_started"?i.game.status!=="running"&&i.mySeat!==null&&k===i.game.tournament_id:I!=="invited"?!1:(await i.refresh(),j===i.game.rematch_id)},view:()=>i.game.state?b():ji(i,o,f)}}var wm=({tournament_id:e})=>e?[`/tournaments/${e}`,n("Back to the tournament")]:["/",n("My games")];function ym(e){let t=Zn(e);if(!t.length)return h;let s=v("{count} other game waits for you","{count} other games wait for you",t.length);return l`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${t[0].id}"
      aria-label=${s}
      title=${s}
    >
      ${M("layers")}
    </a>
    <span class="count" aria-hidden="true">${t.length}</span>
  </span>`}var $m=700,vm=(e,t)=>W(Math.round(100*e)-Math.round(100*(e-t)),1,99)/100,_n=class{#t=null;constructor(t,s,o,r){this.game=t,this.signal=s,this.show=o,this.inWords=r}get isAskedFor(){return this.#t!==null}turnAt(t){return this.#e.flatMap(({seat:s,costliest:o})=>o.map(r=>({...r,seat:s}))).find(s=>s.version===t)}verdict(t){let s=this.turnAt(t);if(!s)return h;let{seat:o,played:r,better:a,win_chance:i,cost:c,trust:m}=s,u={high:n("Better"),medium:n("Probably better"),low:n("Perhaps better")}[m],d=(p,f,y,$)=>l`
      <p class=${p}>
        <b>${f}</b> <span>${this.inWords(y)}</span>
        <small>${n("{chance} to win",{chance:vs($)})}</small>
      </p>
    `;return l`<div class="verdict" role="status">
      ${mt(this.game,o)} ${d("played",n("Played"),r,i-c)}
      ${d("better",u??n("Better"),a,i)}
    </div>`}view(t){let s=this.#t;if(this.game.status!=="finished")return h;if(this.game.sealed)return l`<small
        >${n("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</small
      >`;if(!s){let o=async()=>{await this.ask();let[r]=this.#e.flatMap(a=>a.costliest);r&&this.show(r.version)};return x(n("Review with the coach"),o,{icon:"lightbulb"})}return s.status!=="ready"?l`<label class="waiting">
        ${n("The coach is going over the game…")} <progress value=${s.progress}></progress>
        <small
          >${n("On a busy server this can take minutes. You can leave, and ask again later.")}</small
        >
      </label>`:l`<section class="review" aria-label=${n("The costliest turns")}>
      <small>${n("The turns that lost most of the chance to win:")}</small>
      ${this.#e.map(o=>this.#s(o,t))}
    </section>`}async ask(){let t={game_id:this.game.id};for(await Et(),this.#t=await w("POST /v1/games/{game_id}/review",t);this.#t.status==="pending";){E(),await It($m),this.signal.throwIfAborted();let s=()=>w("GET /v1/games/{game_id}/review",t);this.#t=await ft(s,this.signal)}if(this.#t.status==="ready")return E();throw this.#t=null,new q({status:500,detail:n("The coach could not finish. Ask again.")})}get#e(){let t=({seat:s})=>+(s===this.game.you);return(this.#t?.status==="ready"?this.#t.players:[]).toSorted((s,o)=>t(o)-t(s))}#s({seat:t,costliest:s},o){let r=s.map(({version:a,cost:i,win_chance:c})=>x(n("Turn {number}: −{loss}",{number:a,loss:Ko(vm(c,i))}),()=>this.show(a),{kind:"small",pressed:a===o}));return l`<div class="actions">
      ${mt(this.game,t)}
      ${r.length?r:l`<small>${n("The coach found nothing to improve.")}</small>`}
    </div>`}};var km=900,bm=400;async function Ki({params:e,query:t,signal:s}){let o={game_id:e.id},r=await w("GET /v1/games/{game_id}",o),a=W(Math.trunc(Number(t.get("turn")))||1,1,r.version),i=C=>w("GET /v1/games/{game_id}/versions/{version}",{...o,version:C}),[{title:c,client:m,map:u},d,p]=await Promise.all([bn(r),G("GET /v1/games/{game_id}/events",o,1e3),i(a)]),f=new Map([[a,p]]),y=Hs(r,d,m,u),[$,g]=[a,p],T=null,O=Mt(async()=>{let C=$;g=f.get(C)??await ft(()=>i(C),s),f.set(C,g),E()}),Y=Mt(async()=>{let C=`?turn=${$}${k.isAskedFor?"&review":""}`;s.aborted||history.replaceState(history.state,"",C),await It(bm)});function b(C){return $=W(C,1,r.version),Y(),E(),O().catch(At=>s.aborted||Promise.reject(At))}function I(C){T=null,b(C)}async function j(){let C=T={};for($===r.version&&($=0);T===C&&$<r.version&&!s.aborted;)await b($+1),await It(km);T===C&&(T=null),E()}let k=new _n(r,s,I,C=>m.turnInWords(u,C));t.has("review")&&P()&&!r.sealed&&k.ask().catch(vn);let L=()=>l`
    <div class="actions transport">
      ${Z("chevron-left",n("Previous turn"),()=>I($-1),{repeats:!0})}
      ${T?Z("pause",lt("replay","Pause"),()=>I($)):Z("play",lt("replay","Play"),()=>{j()})}
      ${Z("chevron-right",n("Next turn"),()=>I($+1),{repeats:!0})}
      <input
        type="range"
        aria-label=${n("Turn")}
        min="1"
        max=${r.version}
        .value=${us(String($))}
        @input=${({target:C})=>I(+C.value)}
      />
      <small>${n("{number} of {total}",{number:$,total:r.version})}</small>
    </div>
  `;function _(C){let At=d.filter(J=>["resigned","forfeited"].includes(J.type)&&J.version>C),ct=r.seats.map(J=>At.some(ne=>ne.seat===J.seat)?{...J,status:"playing"}:J);return{...r,seats:ct}}function D(){let{state:C,secrets:At,version:ct,waiting_on:J}=g,ne=k.turnAt(ct),xo=ne?[]:y.filter(he=>he.events[0].version===ct),Qi=xo.flatMap(he=>he.events.map(Tn=>({event:Tn,delay:0}))),To={game:r,state:C,secrets:At,news:Qi,verdict:ne},Xi=l`<p class="caption" aria-live=${T?"off":"polite"}>
      ${xo.map(({text:he,isUndone:Tn})=>Tn?n("{turn} It was taken back later.",{turn:he}):he).join(" ")}
    </p>`;return l`
      <div class="table replay">
        ${Pe(`/games/${r.id}`,n("Back to the game"),Kt(c),$s(c,r),null)}
        ${Ce(_(ct),C,J,m)}
        ${ds(()=>Ee(m.scene(u,To)))}
        <section class="dock" aria-label=${n("Replay")}>
          ${ne?k.verdict(ct):Xi}
          <div class="more">${k.view(ct)} ${m.details(u,To)}</div>
          ${L()}
        </section>
      </div>
    `}return{title:n("Replay of {title}",{title:c.name}),fullScreen:!0,view:D}}var Vi={"/":Va,"/new":ci,"/tables":Ai,"/join/:code":Wi,"/games/:id":qi,"/games/:id/replay":Ki,"/ladders":it("openLadders"),"/ladders/new":it("openNewLadder"),"/ladders/:id":it("openLadder"),"/ladders/:id/organise":it("openOrganising"),"/ladders/:id/members/:username":it("openMember"),"/tournaments":it("openTournaments"),"/tournaments/new":it("openNewTournament"),"/tournaments/:id":it("openTournament"),"/tournaments/:id/settings":it("openTournamentSettings"),"/tournaments/:id/organise":it("openTournamentOrganising"),"/players/:username":li,"/inbox":ii,"/settings":fo,"/settings/:section":fo,"/admin":it("openAdmin"),"/admin/:section":it("openAdmin"),"/admin/:section/:item":it("openAdmin"),"/rules/:title":ui,"/learn/:title":Ka,"/sign-in":bi,"/sign-up":_i,"/forgot-password":xi};var _m=gs("icons/icon.svg"),xn={"/ladders":n("Ladders"),"/tournaments":n("Tournaments")},_o=!1;pe(()=>_o=!1);function Zi(){let{page:e,key:t,isLoading:s}=On(),o=H.gamesAwaitingMe().length,r=e?n("{page} · Trunkline",{page:e.title}):n("Trunkline");return document.title=o?`(${o}) ${r}`:r,l`
    ${e&&!e.fullScreen?Tm(o):h}
    <div class="loading" ?hidden=${!s}></div>
    <main class=${e?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${e&&location.pathname in xn?Om():h}
      ${et(t,e?.view())}
    </main>
    <div class="notices" role="status">
      ${Yo()?l`<p class="toast">${M("wifi-off")} ${n("Reconnecting…")}</p>`:h}
      ${Oo()&&!_o&&!e?.tellsOfSigningOut?xm():h}
      ${jo()}
    </div>
  `}async function Ji(e){let t=Ft(e),s=t!==location.pathname&&await oi(e);s&&(await On().page?.tellsOf?.(e)||V(s,t))}function xm(){let e=()=>{_o=!0,E()};return l`<p class="toast">
    <span>${n("You have been signed out.")}</span>
    <a href=${Ut("/sign-in")}>${n("Sign in")}</a>
    <button aria-label=${n("Dismiss the message")} @click=${e}>${M("x")}</button>
  </p>`}function Tm(e){return l`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${_m} alt="" width="32" height="32" />${n("Trunkline")}</a
      >
      <nav aria-label=${n("Main")}>
        ${Fe("/","house",n("Play"),e)} ${Fe("/tables","users",n("Tables"))}
        ${Fe("/ladders","trophy",n("Compete"))}
        ${P()?[Fe("/inbox","bell",n("Inbox"),H.unread),Fe("/settings","settings",n("Settings"))]:Fe("/sign-in","user",n("Sign in"))}
      </nav>
    </header>
  `}var Om=()=>l`
  <nav class="tabs" aria-label=${n("Ways to compete")}>
    ${Object.entries(xn).map(([e,t])=>l`<a href=${e} aria-current=${e===location.pathname?"page":h}>${t}</a>`)}
  </nav>
`;function Fe(e,t,s,o=0){let r=`/${location.pathname.split("/")[1]}`,a=r===e||r in xn&&e in xn;return l`
    <a href=${e} aria-current=${a?"page":h}>
      ${M(t)}<span>${s}</span>
      ${o?l`<span class="count">${o>99?"99+":o}</span>`:h}
    </a>
  `}var Sm=1e3;Yn();Fo();Ao(Zi);var zi=Uo(Vi);Wo(Ji);kr();pe(({here:e})=>e?E():gt());addEventListener("resize",E);setInterval(()=>document.hidden||Mo(),Sm);zi.then(()=>P()&&ge()).then(E,()=>{});zi.then(Am).then(Ns).catch(()=>{});async function Am(){let e="/service-worker.js",{trustedTypes:t}=window,s=t?.createPolicy("service-worker",{createScriptURL:()=>e});await navigator.serviceWorker.register(s?.createScriptURL("")??e)}
