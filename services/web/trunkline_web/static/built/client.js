// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as C,$a as Ds,A as $,Aa as qt,Ab as Rr,B as V,Ba as jt,C as nt,D as mr,Da as an,E as Ps,Ea as kt,F as dr,Fa as H,G as g,Ga as Sr,H as ee,Ha as Bs,I as Dt,Ia as ne,J as Ct,Ja as $e,K as ur,Ka as Be,L as k,La as ds,M as Ft,Ma as gt,N as hr,Na as F,O as pr,Oa as Ye,P as fr,Pa as re,Q as gr,R as Ne,Ra as R,S as yr,Sa as st,T as wr,Ta as Or,U as nn,Ua as Nt,V as X,Va as Gt,W as $r,Wa as Ar,X as M,Xa as ae,Y as z,Ya as Ys,Z as vr,Za as De,_ as lt,_a as j,a as ut,aa as br,ab as js,b as ht,ba as Y,bb as D,c as Is,ca as Ut,cb as K,d as ar,da as kr,e as Me,ea as Cs,f as l,fa as Ns,g as A,ga as _r,gb as Ir,h,ha as xr,hb as Mr,i as ir,ia as At,ib as Er,j as Ee,ja as ms,jb as ie,k as Ot,ka as Le,kb as Gs,l as Pe,la as rn,lb as je,m as pt,ma as Tr,mb as Vt,n as cr,na as q,nb as Ws,o as E,oa as et,ob as Hs,pa as It,pb as Pr,q as Ms,qa as v,qb as Ge,r as lr,ra as Re,rb as Cr,s as Ce,sa as at,sb as Nr,t as Yt,ta as tt,tb as rt,u as Es,ua as G,ub as us,v as ct,va as ft,vb as hs,w as we,wa as se,wb as Fs,xa as oe,xb as Us,y as o,ya as Ls,yb as qs,z as bt,za as Rs,zb as Lr}from"./chunk.js";var kc=5e3,ps=new Map,cn=new AbortController,Vs=()=>`turn.${k()?.id}.`;function Br(){let e=()=>{for(let t of Is(Vs()))Zs(t)?.catch(()=>{})};e(),Me(()=>{cn.abort(),cn=new AbortController,ps.clear(),e()})}function Yr(e,t){return ht(Vs()+e,{key:ur(),turn:t,at:Date.now()}),Zs(e)}var Dr=e=>ut(ln(e)),Ks=e=>ht(ln(e),null),ln=e=>`lost-turn.${k()?.id}.${e}`;function Zs(e){let t=ut(Vs()+e);if(t)return ps.has(t.key)||ps.set(t.key,_c(e,t)),ps.get(t.key)}async function _c(e,{key:t,turn:s,at:n=0}){let[r,a]=[Vs()+e,ln(e)],i=()=>ut(r)?.key===t&&ht(r,null),c=()=>g("POST /v1/games/{game_id}/turns",{game_id:e},s,t);try{let m=await Dt(c,cn.signal,Tc);return i(),X.refresh(),m}catch(m){if(!(m instanceof nt))throw m;if(i(),n<performance.timeOrigin||Date.now()-n>kc){let d=xc(m);ht(a,d),z(d,`/games/${e}`)}throw m}finally{ps.delete(t)}}var xc=({status:e,message:t})=>e===409?o("A turn that you made while offline was not played. The game had moved on when it arrived."):o("A turn that you made while offline was not played. {why}",{why:t}),Tc=e=>mr(e)&&e.status!==500;var jr=()=>"serviceWorker"in navigator&&"PushManager"in window,Js=()=>ut(`push.${k()?.id}`);async function Gr(){let e=n=>new nt({status:403,detail:n});if(await Notification.requestPermission()!=="granted")throw e(o("Notifications are blocked. Allow them in the browser's settings for this site."));let{id:t,active:s}=await Wr().catch(n=>{throw n instanceof nt?n:e(o("This browser's push service did not answer."))});s||await Hr(t,{active:!0})}async function zs(){Js()&&Notification.permission==="granted"&&await Wr()}async function Wr(){let{vapid_public_key:e}=await Ut(),{pushManager:t}=await navigator.serviceWorker.ready,s=await t.getSubscription();s&&Sc(s)!==e&&await s.unsubscribe();let r=(await t.subscribe({userVisibleOnly:!0,applicationServerKey:e})).toJSON(),a=await g("POST /v1/me/channels",{},{kind:"web_push",subscription:r}),i=await Oc(Js(),a);return ht(`push.${k()?.id}`,i.id),i}function Sc({options:e}){let t=new Uint8Array(e.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...t)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}async function Oc(e,t){if(!e||e===t.id)return t;let s=(await C("GET /v1/me/channels",{})).find(({id:a})=>a===e);if(!s)return t;let n=!!s.last_error,r=await Hr(t.id,{types:s.types,active:s.active||n});return await g("DELETE /v1/me/channels/{channel_id}",{channel_id:e}),r}var Hr=(e,t)=>g("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t);var U=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),I=({from:e,to:t},s=.5)=>({x:e.x+s*(t.x-e.x),y:e.y+s*(t.y-e.y)}),Q=(e,t,s)=>Math.max(t,Math.min(s,e));function Fr(e,t){let{from:s,to:n}=t,r=(e.x-s.x)*(n.x-s.x)+(e.y-s.y)*(n.y-s.y);return U(e,I(t,Q(r/(U(s,n)**2||1),.2,.8)))}function Kt(e,t){let[s,n]=[void 0,1/0];for(let r of e){let a=t(r);a<n&&([s,n]=[r,a])}return s}function ce(e,t){let[s,n]=[e.map(({x:i})=>i),e.map(({y:i})=>i)],[r,a]=[Math.min(...s)-t,Math.min(...n)-t];return{x:r,y:a,width:Math.max(...s)+t-r,height:Math.max(...n)+t-a}}var _t=e=>e.map(({from:t,to:s})=>`M${Z(t)}L${Z(s)}`).join(""),mn=e=>`M${e.map(Z).join("L")}`,Z=({x:e,y:t})=>`${e.toFixed(1)} ${t.toFixed(1)}`,Lt=(e,t)=>Math.atan2(t.y-e.y,t.x-e.x)*180/Math.PI,Zt=({x:e,y:t},s,n)=>({x:e-s/2,y:t-n/2,width:s,height:n}),le=(e,t)=>t.filter(({x:s,y:n,width:r,height:a})=>e.x<s+r&&s<e.x+e.width&&e.y<n+a&&n<e.y+e.height).length;function ve(e,t){let[s,n]=[e.x+e.width/2,e.y+e.height/2],r=0;for(let{from:a,to:i,width:c}of t){let[m,d]=[(e.width+c)/2,(e.height+c)/2],[u,p]=[i.x-a.x,i.y-a.y];if(Math.abs(a.x+u/2-s)>m+Math.abs(u)/2||Math.abs(a.y+p/2-n)>d+Math.abs(p)/2)continue;Math.abs((s-a.x)*p-(n-a.y)*u)<=m*Math.abs(p)+d*Math.abs(u)&&r++}return r}var Jt=(e,t)=>e.map(({from:s,to:n})=>({from:s,to:n,width:t})),be=e=>({from:e,to:e}),Qs=(e,{x:t,y:s,width:n,height:r})=>t>=e.x&&s>=e.y&&t+n<=e.x+e.width&&s+r<=e.y+e.height,fs=(e,t,s=0)=>({...t,x:Q(t.x,e.x+s,e.x+e.width-t.width-s),y:Q(t.y,e.y+s,e.y+e.height-t.height-s)});var Ac={transamerica:["usa","europe"],"first-journey":["usa","europe"]},dn=new Map;async function Xs({title:e,key:t}){let s=`${e}-${t}`;if(!Ac[e]?.includes(t)||dn.has(s))return;let n=await Ns(`scenery/${s}.json`);n&&dn.set(s,n)}function Ur({map:e,ground:t}){let s=dn.get(`${e.title}-${e.key}`);return s?A`<g transform="scale(${t.unit.x} ${t.unit.y})">
    <path class="shallows" d=${s.land} />
    <path class="land" d=${s.land} />
    <path class="borders" d=${s.borders} />
  </g>`:Ic(t.links)}function Ic(e){let t=e.map(({from:n,to:r})=>U(n,r)).sort((n,r)=>n-r),s=Math.max(.9*t[t.length>>1],60);return A`
    <path class="island-shallows" d=${_t(e)} stroke-width=${s+16} />
    <path class="island" d=${_t(e)} stroke-width=${s} />
  `}var un=()=>ut("theme")??"auto";function qr(e){ht("theme",e),hn()}function hn(){document.documentElement.dataset.theme=un()}var to=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var Vr=3,eo=class{#t=null;bounds={x:0,y:0,width:1,height:1};width=1;height=1;footroom=0;get whole(){let{x:t,y:s,width:n,height:r}=this.bounds,a=Math.max(1,this.height-this.footroom),i=Math.min(this.width/n,a/r,Vr/2);return{x:t+n/2,y:s+(r+this.footroom/i)/2,scale:i}}get isZoomed(){return this.#t!==null}get shot(){return this.#t?this.#e(this.#t):this.whole}set shot(t){this.#t=t.scale>1.01*this.whole.scale?this.#e(t):null}toScreen(t,{x:s,y:n,scale:r}=this.shot){return{x:(t.x-s)*r+this.width/2,y:(t.y-n)*r+this.height/2}}toBoard(t){let{x:s,y:n,scale:r}=this.shot;return{x:(t.x-this.width/2)/r+s,y:(t.y-this.height/2)/r+n}}moved(t,s,n){let{x:r,y:a}=this.toBoard(t),i=Q(n,this.whole.scale,Vr);return{x:r-(s.x-this.width/2)/i,y:a-(s.y-this.height/2)/i,scale:i}}framing(t,s){let{x:n,y:r,width:a,height:i}=ce(t,70),c=Math.min(s,this.width/a,this.height/i);return{x:n+a/2,y:r+i/2,scale:c}}#e({x:t,y:s,scale:n}){let r=this.whole,a=Math.min(60,400*Math.max(0,n/r.scale-1)),i=Math.max(0,this.bounds.width/2-(this.width/2-a)/n),c=Math.max(0,this.bounds.height/2-(this.height/2-a)/n);return{x:Q(t,r.x-i,r.x+i),y:Q(s,r.y-c,r.y+c),scale:n}}};var Kr={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}},Zr={PageDown:1,n:1,PageUp:-1,p:-1},Jr=(e,t)=>Kt(e,s=>U(I(s),t));function zr(e,t,s){if(e in Zr)return s.at((s.indexOf(t)+Zr[e])%s.length);if(!(e in Kr))return;let[n,r]=[Kr[e],I(t)];return Kt(s,i=>{let{x:c,y:m}=I(i),d=(c-r.x)*n.x+(m-r.y)*n.y,u=Math.abs((c-r.x)*n.y-(m-r.y)*n.x);return d>1?d+2*u:1/0})??t}var Mc=8;function Qr(e,t){let s=new Map,n=!1;function r({clientX:a,clientY:i}){let{left:c,top:m}=e.getBoundingClientRect();return{x:a-c,y:i-m}}e.addEventListener("pointerdown",a=>{a.button||a.target.closest("button")||(e.setPointerCapture(a.pointerId),s.set(a.pointerId,r(a)),n=s.size>1)}),e.addEventListener("pointermove",a=>{let[i,c]=[s.get(a.pointerId),r(a)];if(!i||!(n||=U(i,c)>Mc))return;let m=[...s].find(([u])=>u!==a.pointerId)?.[1];if(s.set(a.pointerId,c),!m)return t.move(i,c,1);let d=U(m,c)/(U(m,i)||1);t.move(I({from:i,to:m}),I({from:c,to:m}),d)}),e.addEventListener("pointerup",a=>{s.delete(a.pointerId)&&!n&&t.tap(r(a),a.pointerType==="touch")}),e.addEventListener("pointercancel",({pointerId:a})=>s.delete(a)),e.addEventListener("touchmove",a=>a.preventDefault(),{passive:!1}),e.addEventListener("wheel",a=>{a.preventDefault();let i=a.deltaY*(a.deltaMode?30:1)*(a.ctrlKey?.01:.002);t.move(r(a),r(a),Math.exp(-Math.max(-.4,Math.min(.4,i))))},{passive:!1})}var Ec=Array.from({length:16},(e,t)=>{let s=t*Math.PI/8;return{right:Math.sin(s),below:-Math.cos(s),cost:t%4?1.5:0}}),Pc={plain:[0,3],wanted:[0,6,14,24,36,50,66,84,104,128]},Cc=e=>.3*e+.04*e**2,Xr=1e3,Nc=.3,ta=document.createElement("canvas").getContext("2d");function ea(e,t,s){let{names:n,ground:r,cityRadius:a,keepClear:i,betterClear:c,openings:m=[]}=e,{scale:d}=t.shot,u=O=>pn(O,a,d),p=({x:O,y:J})=>({x:O*d,y:J*d}),[f,b,w]=[i,c,m].map(O=>O.map(({from:J,to:N,width:Ht})=>({from:p(J),to:p(N),width:Ht*d}))),y=n.map(O=>Zt(p(O.at),1.5*u(O),1.5*u(O))),{width:S,height:T}=r.bounds,W=Zt(p(t.whole),Math.max(S*d,t.width),Math.max(T*d,t.height)),x=t.toScreen({x:0,y:0}),P={x:-x.x,y:-x.y,width:t.width,height:t.height},ot=[],_=[{...s,x:s.x-x.x,y:s.y-x.y}],B=O=>2*le(O,_)+le(O,y)+ve(O,f);for(let O of n.toSorted((J,N)=>+N.wanted-+J.wanted)){if(!O.wanted&&d<Nc)continue;let J=Q(14*d,O.wanted?11:r.leastNameSize,15),N=O.wanted&&Qs(P,Zt(p(O.at),0,0)),Ht=Lc(O,p(O.at),u(O),J).map(it=>({...it,box:fs(N?P:W,it.box,2)})),vt=Kt(Ht,({box:it,cost:ye})=>ye+Xr*B(it)+(O.wanted?12:4)*ve(it,b)+(O.wanted?12:Xr)*ve(it,w));!vt||!O.wanted&&B(vt.box)+ve(vt.box,w)||(ot.push({name:O,box:vt.box,size:J}),_.push(vt.box))}return ot}var pn=({wanted:e},t,s)=>e?Math.max(1.4*t*s,8):t*s;function Lc({text:e,wanted:t},s,n,r){ta.font=`700 ${r}px Figtree, sans-serif`;let a=t?3.5:1,[i,c]=[ta.measureText(e).width+2*a,r+a];return Pc[t?"wanted":"plain"].flatMap(m=>Ec.map(({right:d,below:u,cost:p})=>{let f=n+1.5+m,b=s.x+d*f+Q(1.5*d,-1,1)*i/2,w=s.y+u*f+Q(3*u,-1,1)*c/2;return{box:Zt({x:b,y:w},i,c),cost:p+Cc(m)}}))}var Rc=12;function oa(e,t,s,n){let{width:r,height:a}=t,i=t.toScreen({x:0,y:0}),c={x:0,y:0,width:r,height:a},m=e.map(({name:y,box:S,size:T})=>{let W={...S,x:S.x+i.x,y:S.y+i.y};return{name:y,size:T,box:W,city:t.toScreen(y.at)}}),d=m.filter(({name:y})=>y.wanted),u=d.filter(({city:y})=>Qs(c,Zt(y,0,0))),p=d.filter(y=>!u.includes(y)),f=[n];for(let y of u)f.push(y.box=fs(c,y.box,2));for(let y of p){let S=y.box=fs(c,y.box,Rc),T=Math.sign(a/2-S.y)||1;for(;le(S,f);)S.y+=T*(S.height+2);f.push(S)}let b=d.map(({box:y})=>y);return[m.filter(({name:y,box:S})=>!y.wanted&&!le(S,b)).map(y=>A`<g class="name">${na(y)}</g>`),u.map(y=>A`<g class="name wanted ${y.name.kind}">${Bc(y,pn(y.name,s,t.shot.scale))}${sa(y)}</g>`),p.map(y=>A`<g class="name wanted away ${y.name.kind}">${Yc(y)}${sa(y)}</g>`)]}var na=({name:e,box:t,size:s})=>A`<text x=${t.x+t.width/2} y=${t.y+t.height/2} font-size=${s}>${e.text}</text>`;function sa(e){let{x:t,y:s,width:n,height:r}=e.box;return A`<rect x=${t} y=${s} width=${n} height=${r} rx="4" />${na(e)}`}var ra=({box:e,city:t})=>({x:Q(t.x,e.x,e.x+e.width),y:Q(t.y,e.y,e.y+e.height)});function Bc(e,t){let s={from:e.city,to:ra(e)},n=I(s,Math.min(1,t/U(s.from,s.to)));return A`<path class="leader" d=${_t([{...s,from:n}])} />`}function Yc(e){let t=ra(e),s=`translate(${Z(t)}) rotate(${Lt(t,e.city)})`;return A`<path d="M-3 -6L10 0L-3 6Z" transform=${s} />`}var We=(e,t,s)=>A`
  <g class="tag ${s}" transform="translate(${Z(e)})">
    <g><rect x="-7.5" y="-7.5" width="15" height="15" rx=${s.includes("costly")?2:7.5} /><text>${t}</text></g>
  </g>
`;function He(e,{x:t,y:s},n){let r=`animation-delay: ${e}ms; transform-origin: ${t}px ${s}px`;return A`<g class="arriving" .style=${r}>${n}</g>`}var so=(e,t)=>A`
  <path class="verdict-mark better" d=${_t(t)} />
  <path class="verdict-mark played" d=${_t(e)} />
`,oo=(e,t)=>[...e.slice(-1).map(s=>({at:I(s),text:o("Played"),wanted:!0,kind:"played"})),...t.slice(-1).map(s=>({at:I(s),text:o("Better"),wanted:!0,kind:"better"}))],aa=e=>A`
  <g class="beacon" transform="translate(${Z(e)})"><g><circle r="13" /><circle r="13" /></g></g>
`;var fn=40,Fe=1.6,ia=[{isRight:!0,isLow:!0},{isRight:!1,isLow:!0},{isRight:!0,isLow:!1},{isRight:!1,isLow:!1}];function ca(e,{links:t,reach:s}){for(let n of[0,.25,.5,.75,1]){e.footroom=n*fn;let{whole:r}=e,a=t.map(({from:c,to:m})=>({from:e.toScreen(c,r),to:e.toScreen(m,r),width:2*s*r.scale})),i=ia.find(c=>!ve(gn(c,e,1),a));if(i)return i}return ia[0]}function gn({isRight:e,isLow:t},s,n=s.isZoomed?3:1){let[r,a]=[n*fn,fn];return{x:e?s.width-r:0,y:t?s.height-a:0,width:r,height:a}}var la=({isRight:e,isLow:t},s,n)=>l`
  <div class="zoom ${e?"right":"left"} ${t?"low":"high"}">
    ${at("plus",o("Zoom in"),()=>n(Fe),{repeats:!0})}
    ${s?[at("minus",o("Zoom out"),()=>n(1/Fe),{repeats:!0}),at("maximize",o("Show the whole board"),()=>n(0))]:h}
  </div>
`;var yn=24,Dc=16,jc=220,ma=["Enter"," "],da={"+":Fe,"=":Fe,"-":1/Fe,0:0},Ue=e=>l`<game-board class="board" .scene=${e}></game-board>`,zt=e=>document.querySelector("game-board")?.lookAt(e),wn=class extends HTMLElement{#t=new eo;#e=null;#s=null;#o={key:"",placed:[]};#n=0;#r=null;#i="";#a=!0;#d=new ResizeObserver(([{contentRect:t}])=>{Object.assign(this.#t,{width:t.width||1,height:t.height||1}),this.#r=null,this.#a||=!!this.#e.focus?.length,this.#c()});constructor(){super(),Qr(this,{move:(t,s,n)=>{cancelAnimationFrame(this.#n),this.#t.shot=this.#t.moved(t,s,this.#t.shot.scale*n),this.#c()},tap:(t,s)=>this.#h(t,s)})}#l=()=>{this.#o.key="",this.#c()};connectedCallback(){this.#d.observe(this),document.fonts.addEventListener("loadingdone",this.#l)}disconnectedCallback(){document.fonts.removeEventListener("loadingdone",this.#l),this.#d.disconnect()}set scene(t){(this.#e?.ground!==t.ground||this.#e.chapter!==t.chapter)&&(cancelAnimationFrame(this.#n),this.#a=!0,this.#r=null),this.#t.bounds=t.ground.bounds,this.#e=t;let{names:s,keepClear:n,betterClear:r,openings:a}=t;this.#i=JSON.stringify([s,n,r,a]),this.#c()}lookAt(t){let s=this.#t,n=({x:r,y:a})=>Math.min(r,a,s.width-r,s.height-a)>yn;!s.isZoomed||t.every(r=>n(s.toScreen(r)))||this.#y(s.framing(t,s.shot.scale))}#u(){let[{focus:t=[],ground:s},n]=[this.#e,this.#t],r=t.length?n.framing(t,.75*s.fingerScale):n.whole;n.shot=r.scale>1.25*n.whole.scale?r:n.whole,this.#a=n.width===1}#c(){let[t,s]=[this.#e,this.#t],n=this.#r??=ca(s,t.ground);this.#a&&this.#u();let{scale:r}=s.shot,[a,i]=[s.toScreen({x:0,y:0}),gn(n,s)],c=[a.x,a.y].map(b=>Math.round(b/Dc)),m=[r,c,s.width,s.height,this.#i].join();m!==this.#o.key&&(this.#o={key:m,placed:ea(t,s,i)});let d=this.#m(),u=`translate(${Z(a)}) scale(${r})`,p=d?o("Move with the arrow keys, and choose with Enter."):"";this.style.setProperty("--pixel",(1/r).toFixed(1));let f=l`
      ${la(n,s.isZoomed,b=>this.#w(b))}
      <svg
        class="view"
        tabindex="0"
        role=${d?"listbox":"img"}
        aria-label="${t.description} ${p}"
        aria-multiselectable=${d?"true":h}
        aria-activedescendant=${d?`target-${d.id}`:h}
        @keydown=${b=>this.#f(b)}
      >
        <g transform=${u} aria-hidden="true">
          ${Ee([t.ground],()=>Ur(t))} ${Ee([t],()=>t.drawing)}
        </g>
        <g aria-hidden="true">
          ${oa(this.#o.placed,s,t.cityRadius,i)}
        </g>
        <g transform=${u} role="none">
          ${Ee([t],()=>this.#p())}
          <g aria-hidden="true">${t.beacon?aa(t.beacon):null}</g>
          ${d?A`<path class="cursor" aria-hidden="true" d=${_t([d])} />`:null}
        </g>
      </svg>
    `;ir(f,this)}#p(){return pt(this.#e.targets,({id:t})=>t,t=>A`<circle
        class="target" role="option" id="target-${t.id}"
        aria-label=${t.label} aria-selected=${t.chosen}
        cx=${I(t).x} cy=${I(t).y} r="9"
        @click=${({detail:s})=>s||this.#g(t)}
      />`)}#m(){let{targets:t,names:s}=this.#e,n=s.find(({wanted:r})=>r)?.at??this.#t.shot;return Jr(t,this.#s??n)}#h(t,s){let[n,{targets:r,ground:a,beacon:i}]=[this.#t,this.#e],[c,{scale:m}]=[n.toBoard(t),n.shot],d=Math.max(yn/m,16),u=Kt(r,p=>{let f=Fr(c,p);return f<d?f:1/0});this.#g(u,u?void 0:this.#$(t)),s&&u&&!i&&m<.75*a.fingerScale&&this.#y(n.moved(t,t,a.fingerScale))}#f(t){if(t.ctrlKey||t.metaKey||t.altKey||t.repeat&&ma.includes(t.key))return;let s=this.#m(),n=s&&zr(t.key,s,this.#e.targets);if(n)this.#s=I(n),this.#c(),this.lookAt([this.#s]);else if(s&&ma.includes(t.key))this.#g(s);else if(t.key in da)this.#w(da[t.key]);else return;t.preventDefault()}#$(t){let s=this.#t.toScreen({x:0,y:0}),n=Zt({x:t.x-s.x,y:t.y-s.y},1,1),r=({name:a,box:i})=>le(n,[i])||U(t,this.#t.toScreen(a.at))<yn;return this.#o.placed.find(a=>a.name.wanted&&r(a))?.name.at}#g(t,s){t&&(this.#s=I(t)),this.#e.choose?.(t?.id??null,s),E()}#w(t){let s=this.#t,n={x:s.width/2,y:s.height/2},r=this.#s&&!s.isZoomed?s.toScreen(this.#s):n;this.#y(s.moved(r,n,s.shot.scale*t))}#y(t){let[s,n]=[this.#t.shot,performance.now()],r=()=>{let a=to()?1:(performance.now()-n)/jc,i=1-(1-Math.min(1,a))**2,c=s.scale+i*(t.scale-s.scale);this.#t.shot={...I({from:s,to:t},i),scale:c},this.#c(),i<1&&(this.#n=requestAnimationFrame(r))};cancelAnimationFrame(this.#n),r()}};customElements.define("game-board",wn);var $n=(e,t)=>l`<div class="shelf">
    ${e.map(s=>Gc(s,!t.some(n=>n.title===s.key)))}
  </div>`;function Gc(e,t){let{key:s,name:n,description:r}=e,a=l`<a class="button ${t?"primary":""}" href="/learn/${s}"
    >${o("Learn to play")}</a
  >`,i=v(o("Play a bot"),()=>gs(e),{kind:t?"":"primary",label:o("Play a bot at {title}",{title:se(e)})});return l`
    <section class="card title-card" aria-label=${n}>
      ${jt(s,"banner")}
      <h2>${n}</h2>
      <p>${r}</p>
      <div class="ways-in">
        ${a} ${i}
        <a class="button quiet" href="/new?title=${s}">${o("Play friends")}</a>
        <a class="button quiet" href="/rules/${s}">${o("Rules")}</a>
      </div>
    </section>
  `}async function gs({key:e},t="normal"){await Ft();let n=await g("POST /v1/games",{},{title:e,seats:[{kind:"me"},{kind:"bot",level:t}],visibility:"private"});await q(`/games/${n.id}`)}var qe=(e,t,s,n,r)=>l`
  <header class="table-bar">
    <a class="button quiet square" href=${e} aria-label=${t}>${M("arrow-left")}</a>
    <h1>${s} <small>${n}</small></h1>
    ${r}
  </header>
`;var vn="guest-",me=e=>"ABCDEF"[e],xt=e=>l`<span class="badge seat-${e}">${me(e)}</span>`;function L(e,t,{hasBadge:s=!1}={}){let{username:n,bot_level:r}=e.seats[t];if(t===e.you)return o("You");if(n)return n;if(!r)return o("Open seat");let a=e.seats.filter(c=>!c.username&&c.bot_level===r),i=Ve(r);return a.length>1&&!s?o("{bot} {letter}",{bot:i,letter:me(t)}):i}var Ve=e=>({easy:o("Easy bot"),normal:o("Normal bot"),expert:o("Expert bot")})[e]??o("Bot"),Mt=({status:e})=>({resigned:o("resigned"),forfeited:o("forfeited")})[e],ys=e=>e.startsWith(vn)?l`<small>${vn}</small>${e.slice(vn.length)}`:e,Wt=(e,t)=>H(t.map(s=>L(e,s))),Tt=(e,t)=>l`<span class="seat-label"
    >${xt(t)}<bdi>${ys(L(e,t,{hasBadge:!0}))}</bdi></span
  >`,de=({status:e,seats:t})=>e==="open"&&t.some(s=>s.status==="invited"&&s.account_id===k()?.id),Ke=({away_until:e})=>e&&Be(e)>0?e:null;function no({seats:e}){let t=e.flatMap(({username:n,account_id:r})=>n&&r!==k()?.id?n:[]),s=e.flatMap(({username:n,bot_level:r})=>!n&&r?r:[]);return H([...t,...s.length>1?[$("{count} bot","{count} bots",s.length)]:s.map(Ve)])}var Ze=(e,t,s,n)=>l`
  <ul class="players of-${e.seats.length}" aria-label=${o("Players")}>
    ${e.seats.map(r=>{let a=s.includes(r.seat);return l`
        <li
          class="seat-${r.seat} ${a?"awaited":""} ${r.seat===e.you?"me":""}"
        >
          ${xt(r.seat)}
          <span class="who">
            <bdi>${ys(L(e,r.seat,{hasBadge:!0}))}</bdi>
            ${a?l`<span class="unseen">${o("to play")}</span>`:h}
            ${Wc(r)}
          </span>
          <span class="figures">${n.figures(e,t,r.seat)}</span>
        </li>
      `})}
  </ul>
`;function Wc(e){return Mt(e)?l`${M("flag")}<span class="unseen">${Mt(e)}</span>`:Ke(e)?l`${M("tree-palm")}<span class="unseen">${o("on vacation")}</span>`:h}var Hc={last_train:o("A player placed their last train."),max_rounds:o("That was the last round."),out_of_points:o("A player ran out of points."),sixth_ticket:o("A player completed six tickets."),stalemate:o("No more routes were being claimed.")},Fc={agreed:o("The players agreed to cancel it."),annulled:o("An admin annulled it."),called_off:o("It was called off."),declined:o("An invitation was declined."),expired:o("Its seats were not taken in time."),ladder_deleted:o("Its ladder was removed."),unplayed:o("It was ended before anyone still in it had moved.")};function Je(e){let{result:t,you:s}=e;if(e.annulled)return o("Annulled");if(!t)return o("Cancelled");let n=t.ranks.flatMap((r,a)=>r===1?a:[]);return n.length===t.ranks.length?o("A draw"):s!==null&&n.includes(s)?n.length>1?o("A shared win"):o("You won"):$("{names} won","{names} won",n.length,{names:Wt(e,n)})}function ua(e,t){return t==="players_left"?Uc(e):t!=="adjudicated"?Hc[t]:e.ladder_id?o("The season's close or an admin ended the game early, so the scores stood as they were."):o("An admin ended the game early, so the scores stood as they were.")}function ha({annulled:e,annulled_reason:t,cancel_reason:s,ladder_id:n,seats:r}){if(t!==null)return o("Its result was struck out: {reason}",{reason:t});let a=Fc[s??""]??"";return n&&r.some(Mt)&&!e&&s!=="ladder_deleted"?`${a} ${o("Whoever had left it still takes a loss.")}`:a}function Uc(e){return e.seats.filter(Mt).map(({seat:s,status:n})=>{let r=L(e,s);return n==="resigned"?s===e.you?o("You resigned."):o("{name} resigned.",{name:r}):s===e.you?o("You forfeited on time."):o("{name} forfeited on time.",{name:r})}).join(" ")}function ro(e,t,s,n){let r=[],a;for(let i of t){let{seq:c,seat:m,version:d}=i;if(i.type==="turns_taken_back")for(let f of r)f.isUndone||=f.isTurn&&f.events[0].version>i.data.to_version;let u=Vc(i,e),p=u?pa(L(e,m??0),u):Kc(i,e)??s.milestone(n,i,e);p?r.push({seq:c,seat:u?m:null,text:p,events:[i]}):a?.seat===m&&a.events[0].version===d?a.events.push(i):m!==null&&r.push(a={seq:c,seat:m,text:"",events:[i],isTurn:!0})}for(let i of r.filter(({isTurn:c})=>c)){let c=s.deeds(n,i.events);c.length&&(i.text=pa(qc(e,i.events[0]),H(c)))}return r.filter(({text:i})=>i)}var bn=e=>e.by==="player"&&!e.planned,pa=(e,t)=>bt("a line of the log, which may be written as a label and a note","{who} {deed}.",{who:e,deed:t});function qc(e,{seat:t,by:s,planned:n}){let r=L(e,t??0);if(n)return o("Your plan");let{username:a,status:i}=e.seats[t??0];return s==="timeout"||s==="bot"&&a&&i!=="playing"?t===e.you?o("A bot, playing for you,"):o("A bot, playing for {name},",{name:r}):r}function Vc(e,{time_outs_to_forfeit:t}){switch(e.type){case"timed_out":return o("ran out of time ({count} of {limit})",{count:e.data.time_outs,limit:t});case"resigned":return o("resigned");case"forfeited":return o("forfeited on time");case"cancel_offered":return o("offered to cancel the game");case"cancel_withdrawn":return o("withdrew the offer to cancel");case"cancel_declined":return o("declined to cancel the game");case"take_back_asked":return o("asked to take a turn back");case"take_back_agreed":return o("agreed to the take-back");case"take_back_withdrawn":return o("withdrew the take-back");case"take_back_declined":return o("declined the take-back");case"turns_taken_back":return o("took a turn back");default:return}}function Kc(e,t){switch(e.type){case"game_started":return o("The game began.");case"game_restored":return o("The server was restored from a backup.");case"cancel_lapsed":return o("The offer to cancel lapsed.");case"take_back_lapsed":return o("The take-back lapsed.");case"game_annulled":return o("The result was annulled.");case"game_finished":return o("The game is over. {outcome}.",{outcome:Je(t)});case"game_cancelled":return o("The game was cancelled.");default:return}}var Zc=900,Jc=38,zc=3e3,ze=class{#t=new Map;#e={key:"",story:[]};constructor(t,s,n){this.shown=t,this.client=s,this.map=n}get story(){let{game:t,events:s}=this.shown,n=`${s.length} ${t.last_event_seq}`;if(n!==this.#e.key){let r=s.filter(({seq:a})=>a<=t.last_event_seq);this.#e={key:n,story:ro(t,r,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:t,events:s}=this.shown,n=this.story.filter(({isUndone:c})=>!c);if(!t)return n.slice(Math.max(0,n.findLastIndex(({isTurn:c})=>c)));let r=c=>c.isTurn&&c.seat===t.seat&&bn(c.events[0]),a=s.findLast(c=>c.seq===t.last_turn_seq&&bn(c)),i=Math.max(a?.seq??0,n.findLast(r)?.seq??0);return n.filter(({seq:c})=>c>i)}get news(){let{lines:t}=this;return this.#s(t),t.flatMap(({seq:s,events:n})=>n.map(r=>({event:r,delay:this.#t.get(s)?.delay??0})))}view(t){let{lines:s}=this;this.#s(s);let n=s.filter(({seq:a})=>(this.#t.get(a)?.at??0)<=performance.now()),r=n.at(-1)??this.story.findLast(a=>!a.isUndone&&!s.includes(a));return l`
      <button class="ticker" ?disabled=${!t} @click=${t}>
        <span class="unseen">${o("The latest move:")}</span>
        ${r?Ot(r.seq,l`<span class="line ${r.text.length>Jc?"long":""}">
                  ${r.seat===null?h:xt(r.seat)}<span>${r.text}</span>
                </span>`):h}
        ${t&&n.length>1?l`<small>${$("+{count} more","+{count} more",n.length-1)}</small>`:h}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${s.map(({text:a})=>l`<span>${a} </span>`)}
      </p>
    `}#s(t){let s=t.filter(({seq:i})=>!this.#t.has(i)),n=to()?0:Math.min(Zc,zc/t.length),r=performance.now(),a=Math.max(r-n,...t.map(({seq:i})=>this.#t.get(i)?.at??-1/0));for(let{seq:i}of s)a+=n,this.#t.set(i,{at:a,delay:Math.round(a-r)}),a>r&&setTimeout(E,a-r+1)}};var ao={red:"M0-5L5 0L0 5L-5 0Z",yellow:"M0-5.2L1.5-1.8L5.2-1.5L2.4 1L3.2 4.6L0 2.7L-3.2 4.6L-2.4 1L-5.2-1.5L-1.5-1.8Z",green:"M0-4.5L4.8 3.8H-4.8Z",blue:"M0-4A4 4 0 1 0 0 4A4 4 0 1 0 0-4Z",black:"M-1.5-4.5H1.5V-1.5H4.5V1.5H1.5V4.5H-1.5V1.5H-4.5V-1.5H-1.5Z",white:"M-3.5-3.5H3.5V3.5H-3.5Z",locomotive:""},Qc="M3 5.5Q3 3 6 3H26Q29 3 29 5.5V17H31V19H1V17H3Z",Xc="M2 2H14V4H13V8H22L21 3H27L26 8Q29 9 29 13V16L31.5 20H3V4H2ZM5.5 5.5V10H10.5V5.5Z",tl="M9 17a3 3 0 1 0 .01 0ZM23 17a3 3 0 1 0 .01 0Z",fa={red:e=>$("{count} red","{count} red",e),yellow:e=>$("{count} yellow","{count} yellow",e),green:e=>$("{count} green","{count} green",e),blue:e=>$("{count} blue","{count} blue",e),black:e=>$("{count} black","{count} black",e),white:e=>$("{count} white","{count} white",e),grey:e=>$("{count} of any colour","{count} of any one colour",e),locomotive:e=>$("{count} locomotive","{count} locomotives",e)},io={red:o("red route"),yellow:o("yellow route"),green:o("green route"),blue:o("blue route"),black:o("black route"),white:o("white route"),grey:o("grey route")},yt=({options:e},t)=>t.grey&&e.title==="first-journey"&&e.grey_routes?"grey":t.colour,ga=e=>Object.keys(fa).filter(t=>e[t]),Rt=e=>H(ga(e).map(t=>fa[t](e[t]))),co=e=>Object.fromEntries(e.map(t=>[t,e.filter(s=>s===t).length])),kn=(e,t={})=>pt(ga(e),s=>`${s} ${e[s]}`,s=>l`
      <span
        class="train-card hue-${s} ${e[s]>1?"pile":""} ${t[s]?"drawn":""}"
      >
        <b>${e[s]}</b>
        <svg viewBox="0 0 32 24" aria-hidden="true">
          <path class="body" d=${s==="locomotive"?Xc:Qc} />
          <path class="wheels" d=${tl} />
          <path class="shape" transform="translate(16 10.5) scale(1.1)" d=${ao[s]} />
        </svg>
        ${t[s]?l`<small>+${t[s]}</small>`:h}
      </span>
    `);function lo(e,t){let s=Rt(e);return l`
    <div
      class="hand"
      role="img"
      aria-label=${s?o("Cards: {cards}",{cards:s}):o("No cards")}
    >
      ${s?kn(e,t):l`<small>${o("No cards")}</small>`}
    </div>
  `}var mo=(e,t)=>l`
  <span class="pips hue-${e}">
    ${Array.from({length:t},()=>l`<svg viewBox="-7 -6 14 12"><path d=${ao[e]??""} /></svg>`)}
  </span>
`;var el=330,sl=.66;function uo(e,t,s){let n=new WeakMap;return r=>{let{box:a,layouts:i}=n.get(r)??{box:ce(t(r),0),layouts:new Map};n.set(r,{box:a,layouts:i});let[c,m]=innerHeight>innerWidth?[(innerHeight-el)/innerWidth,e.upright]:[innerHeight/(sl*innerWidth),e.wide],d=Math.round(10*Q(c*a.width/a.height||1,1,m))/10;return i.has(d)||i.set(d,s(r,d)),i.get(d)}}var Qe=13,Qt=14,ya=Qt/2+.75,ol=150,nl=52,_n=class{constructor(t,s){let n=ol/rl(t),r={x:n,y:n*s};this.map=t,this.cities=t.cities.map(c=>({...c,at:{x:c.x*r.x,y:c.y*r.y}})),this.cityById=ws(this.cities),this.ticketById=ws(t.tickets);let a=t.routes.filter(({id:c,twin:m})=>!m||c<m),i=ws(t.routes);this.tracks=a.flatMap(c=>{let m=c.between.map(w=>this.cityById[w]),d={from:m[0].at,to:m[1].at},[u,p]=m.map(w=>this.#t(c,w,a)),f=Math.max(0,1-u-p-nl*c.length/U(d.from,d.to)),b={from:I(d,u+f/2),to:I(d,1-p-f/2)};return(c.twin?[c,i[c.twin]]:[c]).map((w,y)=>{let{from:S,to:T}=al(b,c.twin?2*y-1:0);return{...w,name:this.nameOf(w),from:S,to:T,course:[d.from,S,T,d.to]}})}),this.trackById=ws(this.tracks),this.ground={bounds:ce(this.cities.map(({at:c})=>c),36),reach:20,leastNameSize:9.5,unit:r,links:this.tracks.map(({course:c})=>({from:c[0],to:c[3]})),fingerScale:.4}}nameOf({between:t}){let[s,n]=t.map(r=>this.cityById[r].name);return o("{one} – {other}",{one:s,other:n})}ticketName=t=>this.nameOf(this.ticketById[t]);#t(t,s,n){let r=({between:i})=>this.cityById[i[0]===s.id?i[1]:i[0]].at,a=n.filter(i=>i!==t&&i.between.includes(s.id)).map(i=>{let c=Lt(s.at,r(i))-Lt(s.at,r(t)),m=Math.acos(Math.cos(c*Math.PI/180));return ya*(2+ +!!t.twin+ +!!i.twin)/2/Math.tan(Math.max(m,.1)/2)});return Math.min(.3,Math.max(1.3*Qe,...a)/U(s.at,r(t)))}},Bt=uo({upright:1.7,wide:1.3},e=>e.cities,(e,t)=>new _n(e,t)),ws=e=>Object.fromEntries(e.map(t=>[t.id,t]));function rl({cities:e,routes:t}){let s=ws(e),n=t.map(({between:r})=>U(s[r[0]],s[r[1]]));return n.sort((r,a)=>r-a)[n.length>>1]}function al({from:e,to:t},s){let n=s*ya/U(e,t),[r,a]=[n*(e.y-t.y),n*(t.x-e.x)];return{from:{x:e.x+r,y:e.y+a},to:{x:t.x+r,y:t.y+a}}}var xn=o("Press Claim."),wa={map:"usa",welcome:o("Each of your tickets names two cities. Join them with your trains, and the ticket is complete. The first to complete six wins."),steps:[[o("Ticket 1 is Atlanta – New York, and the gold line shows a way. Tap the yellow route in the blue ring."),o("It has two yellow spaces, so it costs two yellow cards. Press Claim.")],[o("The bot took one of the two routes to New York. Nobody may take both. The other needs a yellow card, and you have none. Press Draw cards.")],[o("You drew a yellow! On a turn you draw cards or claim a route, never both. Claim the route to New York."),xn],[o("One ticket done, and you got a new one. The little boxes on a ticket show one way to pay for it. Claim the blue route to Miami."),o("Your trains to New York count for this ticket too. Press Claim.")],[o("Two done! Your tickets now need cards that you lack. Press Draw cards.")],[o("Use your white card to reach Montreal."),xn],[o("And your red card reaches New Orleans."),xn],[o("Four done! If you want more tickets to choose from, you can spend a turn on them. Press Draw tickets.")],[o("Your trains join one of these already. The other costs nothing if you never finish it, so keep both.")],[o("Five done! Dallas is just one route away, but you need two cards of one colour. Press Draw cards.")],[o("A grey route takes any colour, as long as the cards match. Claim it to win!"),o("Pay with your two green cards. Press Claim.")]],farewell:o("That was your sixth ticket. A game also ends when someone has used all 20 trains, and then the most tickets win. In a real game you choose your own way, and Hint helps if you are stuck."),targetsOf:e=>e.flatMap(t=>t.type==="claim_route"?t.route:[])};var il=60;function Et(e,t,s=""){let{game:n,guidance:r}=e,a=e.isMyTurn?e.mySeat:n.seats[n.waiting_on[0]],i=e.hintAwaitedAt===n.version&&!e.isSending;return l`
    <div class="prompt ${e.isMyTurn?"mine":""}">
      <p role="status">
        <strong>${e.isSending?o("Sending your turn…"):t}</strong>
        <span>${r??(i?o("The coach is thinking…"):s)}</span>
      </p>
      ${a?.deadline?ll(a.deadline,cl(n,a)):h}
    </div>
  `}var cl=(e,{seat:t,time_outs:s})=>t===e.you&&s>0&&s+1===e.time_outs_to_forfeit,ll=(e,t)=>l`
  <span class="deadline ${t||Be(e)<il?"urgent":""}">
    ${M("clock")}${t?o("{time}, or you forfeit",{time:ds(e)}):ds(e)}
  </span>
`;function Xe(e){let{game:t}=e;if(t.status!=="running")return h;if(!t.waiting_on.length)return Et(e,o("Scoring…"));let n=t.waiting_on.length===1&&t.waiting_on[0]===t.you?o("A bot is playing your turn"):o("Waiting for {names}",{names:Wt(t,t.waiting_on.filter(r=>r!==t.you))});return Et(e,n,ml(e))}function ml({game:e,mySeat:t,isPlaying:s,plannedSteps:{length:n}}){let r=Ke(e.seats[e.waiting_on[0]]);return r?o("On vacation until {date}.",{date:F(r)}):t?s?n?$("Your plan has {count} step left.","Your plan has {count} steps left.",n):"":o("You have left this game, and a bot has your seat."):o("You are watching.")}var ue=(e,t,s,n="primary")=>Ot(t,v(t,()=>e.sendTurn(s),{kind:n,disabled:e.isBusy||!s.length})),mt=(e,t,s,n)=>Ot(t,v(l`<span>${t}</span>`,s,{kind:"quiet tool",icon:e,...n})),Tn=e=>X.gamesAwaitingMe().filter(({id:t})=>t!==e.id);function $s({game:e,guidance:t}){let[s]=Tn(e);return!s||t!==null?h:l`<a class="button primary" href="/games/${s.id}">
    ${o("Next game")} ${M("arrow-right")}
  </a>`}var ts=async(e,t)=>e.accept(await t),$a=e=>e.isPlaying?[ul(e),dl(e)]:h,ho=(e,t,s)=>l`
  <section class="note compact" aria-label=${e}>
    <span role="status">${t}</span>${s}
  </section>
`,ke=(e,t,s)=>v(t,s,{kind:"small",disabled:e.isBusy});function dl(e){let{game:t,where:s}=e;if(!t.take_back)return h;let{seat:n,agreed:r}=t.take_back,a=()=>ts(e,g("DELETE /v1/games/{game_id}/take-back",s)),i={only_to_agree:!0,version:t.version,seat:n},c=()=>ts(e,g("POST /v1/games/{game_id}/take-back",s,i)),m=L(t,n);return n===t.you?ho(o("Take-back"),o("You have asked to take your turn back."),ke(e,o("Withdraw"),a)):r.includes(t.you??-1)?ho(o("Take-back"),o("You have agreed that {name} may take a turn back.",{name:m}),ke(e,o("Decline"),a)):ho(o("Take-back"),o("{name} asks to take a turn back.",{name:m}),[ke(e,o("Agree"),c),ke(e,o("Decline"),a)])}function he(e){let{game:t,where:s}=e;if(!t.can_take_back||t.take_back)return h;let n=()=>ts(e,g("POST /v1/games/{game_id}/take-back",s,{version:t.version,seat:e.mySeat?.seat}));return mt("rotate-ccw",o("Take back"),n,{disabled:e.isBusy})}function ul(e){let{game:t,where:s}=e,n=t.seats.flatMap(i=>i.wants_to_cancel?i.seat:[]);if(!n.length)return h;let r=()=>ts(e,g("DELETE /v1/games/{game_id}/cancel",s)),a=()=>ts(e,g("POST /v1/games/{game_id}/cancel/decline",s));return ho(o("Offer to cancel"),e.mySeat?.wants_to_cancel?o("You have offered to cancel this game."):$("{names} offered to cancel this game.","{names} offered to cancel this game.",n.length,{names:Wt(t,n)}),e.mySeat?.wants_to_cancel?ke(e,o("Withdraw"),r):[ke(e,o("Agree"),()=>ba(e,!0)),ke(e,o("Decline"),a)])}function va(e,t){let{ladder_id:s,seats:n}=e.game;return s&&n.some(({bot_level:a,status:i})=>a&&i==="playing")||n.some(a=>a.wants_to_cancel)?h:v(e.hasCompany?o("Offer to cancel"):o("Cancel this game"),()=>ba(e,!1,t))}function ba(e,t,s=()=>{}){let n=e.game.ladder_id?o("Once every player agrees, the game ends with no result. Whoever has left still takes a loss."):o("Once every player agrees, the game ends with no result. Bots agree at once.");j({title:o("Cancel this game?"),text:n,yes:o("Cancel the game")},async()=>{await ts(e,g("POST /v1/games/{game_id}/cancel",e.where,{only_to_agree:t})),s()})}var es=class{constructor(t,s){this.shown=t,this.dealNow=s,t.signal.addEventListener("abort",()=>Le(this.#o)),this.isOpen&&ms(this.#o)}get isOpen(){return!!this.#t?.isOpen}get steps(){return this.#t?.isOpen?this.#t.steps:this.shown.plannedSteps}set steps(t){this.shown.drafts.set("plan",{deal:this.dealNow(),steps:t,isOpen:!0})}button(){let{plan:t,isPlaying:s,guidance:n}=this.shown;if(!s||n!==null||this.dealNow()===null)return h;let r=this.#t?o("Resume plan"):t.status==="active"?o("Change plan"):o("Plan");return mt("route",r,this.#e)}controls(t,s,n,{isSound:r=!0,isRemark:a=!1}={}){let i=r&&!n.length&&this.shown.plan.status!=="none",c=r&&n.length>0&&this.shown.isMyTurn&&!a,m=async()=>{await this.shown.setPlan(n),this.#n()};return[Et(this.shown,t,c?o("Saving it plays this turn at once, and the rest as your turns come."):s),[mt("arrow-left",o("Back"),this.#o),mt("undo-2",o("Undo"),()=>this.steps=n.slice(0,-1),{disabled:!n.length,repeats:!0}),mt("x",o("Discard"),this.#n),v(i?o("Delete plan"):o("Save plan"),m,{kind:"primary push",disabled:!r||!n.length&&!i})]]}stoppedNote(t){let{plan:s,isMyTurn:n}=this.shown;if(s.status!=="stopped"||s.rule==="round_over"||!n||this.isOpen)return h;let r=s.steps[s.index??-1],a=r&&t(r,s.rule??"")||dr(s);return l`<div class="note compact">
      <span>${o("Your plan has stopped. {why}",{why:a})}</span>
      ${v(o("Mend it"),this.#e,{kind:"small"})}
      ${v(o("Drop it"),()=>this.shown.setPlan([]),{kind:"small"})}
    </div>`}get#t(){let t=this.shown.drafts.get("plan");return this.shown.isPlaying&&t&&t.deal===this.dealNow()?t:void 0}#e=()=>{this.steps=this.#t?.steps??this.#s,ms(this.#o)};get#s(){let{steps:t,rule:s}=this.shown.plan;return s==="round_over"?[]:t}#o=()=>{let t=this.#t,s=t&&JSON.stringify(t.steps)!==JSON.stringify(this.#s);this.#r(s?{...t,isOpen:!1}:void 0)};#n=()=>this.#r(void 0);#r(t){this.shown.drafts.set("plan",t),this.shown.settle(),Le(this.#o),E()}};var hl=3,pl={west:bt("west, in one letter","W"),east:bt("east, in one letter","E")};function ka(e,t){let s=Math.max(1,U(e.from,e.to)/e.length-hl);return Array.from({length:e.length},(n,r)=>{let a=I(e,(r+.5)/e.length);return A`<g transform="translate(${Z(a)})">${t(s,Lt(e.from,e.to))}</g>`})}var _e=(e,t)=>A`<path class=${e} d=${t.map(({course:s})=>mn(s)).join("")} />`;function _a(e,t,s){let n=s?Qt+1:Qt-4;return A`<g class="route hue-${t} ${s?"wanted":""}">${ka(e,(a,i)=>A`
    <rect transform="rotate(${i})" rx="3" x=${-a/2} y=${-n/2} width=${a} height=${n} />
    <path d=${ao[t]??""} transform="scale(${n/14})" />
  `)}</g>`}function xa(e,t,s){let n=s?Qt+3:Qt-1,r=(a,i)=>A`
    <rect transform="rotate(${i})" rx="7" x=${-a/2} y=${-n/2} width=${a} height=${n} />
    <text>${me(t)}</text>
  `;return A`<g class="trains seat-${t} ${s?"mine":""}">${_e("line",[e])}${ka(e,r)}</g>`}var Ta=({at:e,coast:t},{isWanted:s,numbers:n,showsCoast:r})=>A`
  <g class="station ${s?"wanted":""} ${r&&t?"coast":""}" transform="translate(${Z(e)})">
    <g>
      <circle r=${s?Qe+4:Qe-(r&&t?0:3)} />
      <text class=${n.length>1?"crowded":""}>${n||(r&&t?pl[t]:"")}</text>
    </g>
  </g>
`;function Sa(e,t){let s=t,n=e.flatMap(({between:a,course:i})=>{let c=a[0]===s;return s=a[c?1:0],c?i:i.toReversed()}),r=mn(n);return A`<g class="triumph"><path d=${r} pathLength="1" /><path d=${r} pathLength="1" /></g>`}function Oa(e,t){let s=Aa(e,t);return n=>s.get(n)?.cost??1/0}function po(e,t,s){let n=Aa(t,s);if(!n.has(e))return null;let r=[];for(let a=n.get(e);a?.step;a=n.get(a.from))r.push(a.step);return r}function Aa(e,t){let s=new Map,n=[[{place:e,from:e}]];for(let[r,a=[]]of n.entries())for(let{place:i,from:c,step:m}of a)if(!s.has(i)){s.set(i,{cost:r,from:c,step:m});for(let d of t(i)){let u=d.between[d.between[0]===i?1:0];(n[r+d.cost]??=[]).push({place:u,from:i,step:d})}}return s}var xe=(e,t)=>e.legal_actions.filter(s=>s.type==="claim_route").filter(({route:s})=>t?.includes(s)??!0).sort((s,n)=>(s.cards.locomotive??0)-(n.cards.locomotive??0)),Pt=({claims:e},t)=>e.find(({route:s})=>s===t)?.seat,vs=(e,t,{id:s,twin:n,length:r})=>Pt(e,s)===void 0&&Pt(e,n)!==(t??-1)&&r<=(e.trains_left[t??-1]??1/0);function Sn({locomotive:e=0,...t},s){return e+(s==="grey"?Math.max(0,...Object.values(t)):t[s]??0)}function ss(e,t,s){let[n,{you:r}]=[Pt(t,s.id),e];if(n===r)return o("It is yours.");if(n!==void 0)return o("Claimed by {name}.",{name:L(e,n)});if(Pt(t,s.twin)===r)return o("You have the route beside it, and may not have both.");if(r!==null&&!vs(t,r,s))return $("You have only {count} train left.","You have only {count} trains left.",t.trains_left[r]);let a=yt(e,s),i=Rt({[a]:s.length});if(xe(e,[s.id]).length)return o("It takes {cards}. You can claim it.",{cards:i});let c=s.length-Sn(t.my_hand,a);return r!==null&&c>0?$("It takes {cards}. You need {count} more.","It takes {cards}. You need {count} more.",c,{cards:i}):o("It takes {cards}.",{cards:i})}var Te="coast to coast",gl=20,On=({options:e})=>e.title==="first-journey"&&e.coast_to_coast!=="off";function Ia({cities:e},t,{coast_bonus:s}){let{you:n,options:r}=t,a=["west","east"].every(c=>e.some(({coast:m})=>m===c));return n===null||!On(t)||!a?!1:!(r.title==="first-journey"&&r.coast_to_coast==="first"?s.includes(!0):s[n])}function os(e,t,s,{seat:n,hand:r},a){let i=({id:d})=>Pt(s,d)===n,c=e.tracks.flatMap(d=>{let{between:u,length:p}=d;if(i(d))return{between:u,cost:0,track:d};let f=yt(t,d),b=2*Math.max(0,p-Sn(r,f))+(f==="grey"?1:2);return vs(s,n,d)?{between:u,cost:gl*p+b,track:d}:[]}),m=e.cities.flatMap(({id:d,coast:u})=>u?{between:[d,` ${u}`],cost:0}:[]);return a.map(d=>{let u=d===Te,p=u?[...c,...m]:c,[f,b]=u?[" west"," east"]:e.ticketById[d].between,w=po(f,b,x=>p.filter(({between:P})=>P.includes(x))),y=(w??[]).flatMap(x=>x.track??[]),S=y.filter(x=>!i(x)),T=S.reduce((x,{length:P})=>x+P,0),W=u?[w?.at(0),w?.at(-1)].flatMap(x=>x?.between[0]??[]):[f,b];return{id:d,name:u?o("Coast to coast"):e.ticketName(d),ends:W.map(x=>e.cityById[x]),way:y,needed:S,trains:w&&T<=s.trains_left[n??0]?T:1/0}})}var fo=e=>e.toSorted((t,s)=>t.trains-s.trains||0);var An={mine:2600,coast:3800,theirs:1800},yl=14,go=class{#t=[];#e=0;constructor(t,s){this.shown=t,this.map=s,this.#e=t.game.last_event_seq}get#s(){let{events:t,game:s}=this.shown;for(let i of t.filter(({seq:c})=>c>this.#e&&c<=s.last_event_seq))this.#e=i.seq,i.type==="ticket_completed"?this.#o(i.seat,i.data.ticket):i.type==="coast_bonus_earned"&&this.#o(i.seat,Te);let[n]=this.#t;if(!n)return;let r=s.state,[a]=os(Bt(this.map),s,r,{seat:n.seat,hand:{}},[n.id]);return{key:n,goal:a,isMine:n.seat===s.you,name:L(s,n.seat)}}line(){let t=this.#s;return t?.goal.way.length?Ot(t.key,Sa(t.goal.way,t.goal.ends[0].id)):h}view(){let t=this.#s;return l`<div class="celebration" role="status">
      ${t?Ot(t.key,wl(t)):h}
    </div>`}#o(t,s){t!==null&&this.#t.push({seat:t,id:s})===1&&this.#n()}#n(){let[{seat:t,id:s}]=this.#t,n=s===Te?An.coast:An.mine;setTimeout(()=>{this.#t.shift(),this.#t.length&&this.#n(),E()},t===this.shown.game.you?n:An.theirs)}};function wl({goal:e,isMine:t,name:s}){let n=e.id===Te,[r,a]=e.ends.map(m=>m.name),i=n?o("Coast to coast!"):o("Ticket complete!"),c=n?o("{name} joined the coasts",{name:s}):o("{name} completed a ticket",{name:s});return l`
    <div class="party ${t?"mine":""} ${n?"coast":""}">
      ${Array.from({length:t?yl:0},()=>l`<i></i>`)}
      <p>
        ${M(n?"flag":"ticket")}<strong>${t?i:c}</strong>
        <span>${o("{one} – {other}",{one:r,other:a})}</span>
      </p>
    </div>
  `}var $l=400;function bs(e,t){if(!e.game.allows_hints)return h;let s=()=>JSON.stringify([e.staged,e.drafts.get("plan")]),n=async()=>{let r=s();e.hintAwaitedAt=e.game.version;let a=await vl(e).finally(()=>e.hintAwaitedAt=null);if(a.version!==e.game.version||e.isSending)return;if(!a.actions)throw new nt({status:500,detail:o("The coach is stuck. Ask again.")});if(s()!==r)return z(o("Your hint is ready. Tap Hint when you want it."));let i=a.win_chance;t(a.actions,i===null?"":o("Your chance to win: {chance}.",{chance:Bs(i)})),e.settle()};return mt("lightbulb",o("Hint"),n)}async function vl(e){let t=await g("POST /v1/games/{game_id}/hints",e.where);for(;t.status==="pending"&&t.version===e.game.version;){await Ct($l),e.signal.throwIfAborted();let s={...e.where,hint_id:t.id};t=await g("GET /v1/games/{game_id}/hints/{hint_id}",s)}return t}var bl=5,kl={title:o("Swap your tickets?"),text:o("All your open tickets go under the deck, and you get two new ones. That is your turn."),yes:o("Swap")};function Ma(e,t,s,n){let r=m=>e.game.legal_actions.filter(d=>d.type===m),a=(m,d,u="")=>r(m).length?ue(e,d,r(m),`wraps ${u}`):h,i=()=>j(kl,()=>e.sendTurn(r("swap_tickets"))),c=s?o("You can pay for {route}, in the ring. Tap a route to claim it, or draw.",{route:s.name}):xe(e.game).length?o("Draw cards for the gold way, or tap any route."):o("You cannot afford a route yet.");return[Et(e,o("Your turn"),t.staged.remark||c),l`
      ${bs(e,t.followHint)} ${n} ${he(e)}
      <span class="actions push">
        ${a("draw_tickets",o("Draw tickets"))}
        ${r("swap_tickets").length?v(o("Swap tickets"),i,{kind:"wraps",disabled:e.isBusy}):h}
        ${a("draw_cards",o("Draw cards"),s?"":"primary")}
        ${a("pass",o("Pass"),"primary")}
      </span>
    `]}function Ea(e,t,s){let{game:n}=e,{claim:r,ways:a}=t,i=ss(n,n.state,s),c=r&&a.length>1?$("Choose {count} way to pay.","Choose one of {count} ways to pay.",a.length):!r&&a.length?`${i} ${o("To take the route beside it, tap the cards below.")}`:i;return[Et(e,s.name,t.staged.remark||c),[mt("arrow-left",o("Back"),()=>t.pickRoute(null)),a.length?ue(e,o("Claim"),r?[r]:[],"primary push"):h]]}function Pa(e,t){let{ways:s,claim:n,layout:r,track:a}=t,i=s.some(({route:m})=>m!==a?.id),c=s.map(m=>{let d=r.trackById[m.route],u=yt(e,d),p=l`<span>${kn(m.cards)}</span
      >${i?mo(u,d.length):h}`;return v(p,()=>t.pickWay(m),{kind:"payment",label:o("Pay {cards} for the {route}",{cards:Rt(m.cards),route:io[u]}),pressed:m===n})});return l`<div class="payments" role="group" aria-label=${o("Ways to pay")}>
    ${s.length<bl?l`<small>${o("Pay with")}</small>`:h}${c}
  </div>`}function Ca(e,t){let{kept:s,staged:n}=t,r=$("Keep {count} ticket","Keep {count} tickets",s.length);return[Et(e,o("Keep at least one ticket"),n.remark||o("One that you never complete costs nothing.")),[bs(e,t.followHint),ue(e,r,s.length?[{type:"keep_tickets",tickets:s}]:[],"primary push")]]}var Na=(e,t)=>t.flatMap(s=>_l(Bt(e),s)??[]);function _l({trackById:e,ticketName:t},s){switch(s.type){case"cards_drawn":return s.data.cards?o("drew {cards}",{cards:Rt(co(s.data.cards))}):$("drew {count} card","drew {count} cards",s.data.count);case"route_claimed":return o("claimed {route}",{route:e[s.data.route].name});case"tickets_offered":return $("drew {count} ticket","drew {count} tickets",s.data.count);case"tickets_kept":return $("kept {count} ticket","kept {count} tickets",s.data.count);case"tickets_swapped":return o("swapped tickets");case"ticket_completed":return o("completed the ticket {ticket}",{ticket:t(s.data.ticket)});case"ticket_replaced":return s.data.ticket&&o("got the ticket {ticket}",{ticket:t(s.data.ticket)});case"coast_bonus_earned":return o("joined the two coasts");case"passed":return o("passed");default:return}}var La=(e,{type:t})=>t==="deck_refilled"?o("The discards were shuffled into a new deck."):void 0;function yo(e,[t]){let{trackById:s,ticketName:n}=Bt(e);switch(t.type){case"claim_route":return o("claiming {route} with {cards}",{route:s[t.route].name,cards:Rt(t.cards)});case"keep_tickets":return o("keeping {tickets}",{tickets:H(t.tickets.map(n))});case"draw_cards":return o("drawing cards");case"draw_tickets":return o("drawing tickets");case"swap_tickets":return o("swapping tickets");default:return o("passing")}}var wo=class{constructor(t,s){this.shown=t,this.layout=s,this.staged=t.staged??{},this.offered=t.game.state.my_offered_tickets}get track(){return this.layout.trackById[this.staged.route??""]}get ways(){let{track:t,shown:s}=this;return t?[t.id,t.twin].flatMap(n=>xe(s.game,[n])):[]}get claim(){let t=this.ways.filter(({route:s})=>s===this.staged.route);return t.find(({cards:s})=>Rt(s)===this.staged.cards)??t.at(0)}get kept(){return this.offered.filter((t,s)=>this.isKept(s))}isKept=t=>!this.staged.dropped?.includes(t);pickRoute(t){this.shown.staged=t&&t!==this.staged.route?{route:t}:void 0}pickWay({route:t,cards:s},n){this.shown.staged={route:t,cards:Rt(s),remark:n}}toggleTicket(t){let s=this.offered.flatMap((n,r)=>this.isKept(r)===(r===t)?r:[]);this.shown.staged={dropped:s}}followHint=([t],s)=>{let n=`${o("The coach suggests {move}.",{move:yo(this.layout.map,[t])})} ${s}`;if(t.type==="claim_route")this.pickWay(t,n),zt(this.layout.trackById[t.route].course);else{let r=t.type==="keep_tickets"?t.tickets:[],a=this.offered.flatMap((i,c)=>r.includes(i)?[]:c);this.shown.staged={dropped:a,remark:n}}}};var $o=class{constructor(t,s){this.planning=t,this.layout=s,this.game=t.shown.game,this.state=this.game.state;let n=t.steps.flatMap(a=>a.type==="claim_route"?s.trackById[a.route]:[]),{you:r}=this.game;this.tracks=n.filter(({id:a,twin:i})=>Pt(this.state,a)===void 0&&Pt(this.state,i)!==r)}toggle(t){let{tracks:s,game:n,state:r}=this;if(s.includes(t))return this.#e(s.filter(i=>i!==t));if(!vs(r,n.you,t))return ss(n,r,t);let a=s.findIndex(({id:i})=>i===t.twin);return this.#e(a<0?[...s,t]:s.with(a,t))}add(t){let s=({id:a})=>!this.tracks.some(i=>[i.id,i.twin].includes(a)),n=a=>+(yt(this.game,a)==="grey"),r=t.filter(s).toSorted((a,i)=>n(a)-n(i));this.#e([...this.tracks,...r])}controls(t){let{tracks:s}=this,n=$("Your plan: {count} route","Your plan: {count} routes",s.length),r=this.#t()??(t||o("Tap routes or a ticket. Cards are drawn for you until each is claimed."));return this.planning.controls(n,r,Ra(s),{isSound:!this.#t(),isRemark:t!==""})}whyStopped=(t,s)=>{if(t.type!=="claim_route")return;let{name:n,id:r}=this.layout.trackById[t.route],a=Pt(this.state,r);return s==="route_taken"&&a!==void 0?o("{name} took {route}.",{name:L(this.game,a),route:n}):s==="owns_twin"?o("You already have the other half of {route}.",{route:n}):s==="not_enough_trains"?o("You have too few trains for {route}.",{route:n}):void 0};#t(){let t=this.state.trains_left[this.game.you??0],s=this.tracks.findIndex(({length:n})=>(t-=n)<0);if(!(s<0))return o("Your trains run out at step {step}, {route}.",{step:s+1,route:this.tracks[s].name})}#e(t){return this.planning.steps=Ra(t),""}},Ra=e=>e.map(({id:t})=>({type:"claim_route",route:t}));var In=2;function vo(e,t,s={}){let{game:n,state:r,news:a,verdict:i}=t,c=Bt(e),{goals:m=xl(c,t),chosen:d=[],planned:u=[]}=s,p=_=>_.map(B=>c.trackById[B]),[f,b]=[i?.played,i?.better].map((_=[])=>p(_.flatMap(B=>B.type==="claim_route"?B.route:[]))),w=i?[]:m.flatMap(_=>_.trains<1/0?_.way:[]),y=new Set([...w,...p([...d,...u]),...f,...b]),S=new Map(a.flatMap(({event:_,delay:B})=>_.type==="route_claimed"?[[_.data.route,B]]:[])),T=c.tracks.filter(({id:_})=>Pt(r,_)===void 0||S.has(_)),W=_=>m.filter(({ends:B})=>B.includes(_)),x=({route:_,seat:B})=>{let[O,J]=[c.trackById[_],S.get(_)],N=xa(O,B,B===(i?.seat??n.you??B));return J===void 0?N:He(J,I(O),[_e("fresh-route",[O]),N])},P=A`
    ${_e("way",w)} ${_e("chosen-route",p([...d,...u]))}
    <g class="wide-marks">${so(f,b)}</g> ${s.glow}
    ${_e("roadbed",T)} ${_e("roadbed wanted",T.filter(_=>y.has(_)))}
    ${T.map(_=>_a(_,yt(n,_),y.has(_)))}
    ${pt(r.claims,({route:_})=>_,x)}
    ${c.cities.map(_=>Ta(_,{isWanted:W(_).length>0,numbers:W(_).map(({number:B})=>B).filter(Boolean).join("·"),showsCoast:On(n)}))}
    ${p(u).map((_,B)=>We(I(_),B+1,"step large"))}
  `,ot=p(r.claims.map(({route:_})=>_));return{map:e,ground:c.ground,description:o("The board. Routes claimed: {claimed} of {all}.",{claimed:ot.length,all:e.routes.length}),drawing:P,cityRadius:Qe,names:[...oo(f,b),...c.cities.map(_=>({at:_.at,text:_.name,wanted:W(_).length>0}))],keepClear:Jt([...y],Qt-4),betterClear:Jt([...c.tracks,...ot],Qt-4),targets:[],chapter:`${n.status} ${i?.version}`}}function xl(e,{game:t,state:s,secrets:n,verdict:r}){let a=n?.title==="first-journey"?n:null,i=r?.seat??t.you,c={seat:i,hand:a?.hands[i??-1]??s.my_hand},m=os(e,t,s,c,a?.tickets[i??-1]??s.my_tickets);return fo(m).slice(0,In).map((d,u)=>({...d,number:String(u+1)}))}function Ya(e,{name:t,number:s,needed:n,trains:r},{isShown:a,isPressed:i,mark:c},m){let d=n.map(w=>mo(yt(e,w),w.length)),p=r===1/0?o("out of reach"):r?null:o("already joined"),f=l`
    <span class="stub">${c??(s||M("flag"))}</span>
    <span class="journey">${t}</span>
    <span class="needs">${p?l`<small>${p}</small>`:d}</span>
  `,b=p?o("{ticket}, {standing}",{ticket:t,standing:p}):$("{name}, {count} train to go","{name}, {count} trains to go",r,{name:t});return v(Re(f,b),m,{kind:`ticket ${a?"shown":""}`,pressed:i})}var bo=(e,t,{completed_tickets:s,coast_bonus:n},r,a)=>l`
  <ul class="plain everyones-tickets" aria-label=${o("Everyone's tickets")}>
    ${t.seats.map(({seat:i})=>{let c=[...s[i].map(e.ticketName),...n[i]?[o("Coast to coast")]:[]],m=r(i).map(e.ticketName);return l`<li>
        ${Tt(t,i)} ${a?.(i)}
        <span class="stubs">
          ${c.map(d=>Ba("done","check",o("completed"),d))}
          ${m.map(d=>Ba("","ticket",o("not completed"),d))}
          ${c.length+m.length?h:l`<small>${o("No tickets")}</small>`}
        </span>
      </li>`})}
  </ul>
`,Ba=(e,t,s,n)=>l`<span class=${e}
    ><span role="img" aria-label=${s}>${M(t)}</span>${n}</span
  >`;var ko=class{#t=null;#e={};#s="";constructor(t,s){this.shown=t,this.map=s,this.planning=new es(t,()=>1),this.celebration=new go(t,s)}scene(t){let{shown:s,planning:n}=this,{game:r}=s,{state:a,layout:i,picks:c,plan:m,drawn:d,suggested:u}=this.#o,p=m.tracks.map(({id:T})=>T),f=c.track&&!n.isOpen?[c.track.id]:[],b={goals:d,chosen:f,planned:p,glow:this.celebration.line()},w=vo(this.map,{game:r,state:a,news:t},b);if(r.status!=="running"||c.offered.length)return w;let y=i.tracks.map(T=>({...T,label:`${T.name}, ${io[yt(r,T)]}. ${ss(r,a,T)}`,chosen:(n.isOpen?p:f).includes(T.id)}));return{...w,targets:y,choose:T=>{n.isOpen?this.#s=T?m.toggle(i.trackById[T]):"":s.isSending||c.pickRoute(T)},beacon:u&&!c.track?I(u):void 0}}dock(){let{shown:t,planning:s}=this,{game:n}=t,r=this.#o,{state:a,layout:i,picks:c,plan:m}=r;if(n.status!=="running"){let{secrets:f}=t;return bo(i,n,a,b=>f?.title==="first-journey"?f.tickets[b]:[])}let[d,u]=this.#i(r),p=c.ways.length>0&&!s.isOpen;return l`
      ${s.stoppedNote(m.whyStopped)} ${d}
      ${t.mySeat?[p?Pa(n,c):this.#a(r),lo(a.my_hand,this.#r)]:h}
      <div class="actions">${u}</div>
    `}overlay=()=>this.celebration.view();get#o(){let{game:t,isMyTurn:s,guidance:n}=this.shown,[r,a]=[t.state,Bt(this.map)],i=new wo(this.shown,a),c=x=>os(a,t,r,{seat:t.you,hand:r.my_hand},x),m=fo(c(r.my_tickets)),d=i.offered.length?c(i.offered):m,u=c(Ia(a,t,r)&&!i.offered.length?[Te]:[]),p=this.#n([...m.map(({id:x})=>x),...i.offered]),f=[...d.map(x=>({...x,number:p[x.id]})),...u.map(x=>({...x,number:""}))],b=f.filter(({id:x})=>x===this.#t),w=i.offered.length?f.filter((x,P)=>i.isKept(P)):f.slice(0,In),y=t.status!=="running"?[]:b.length&&!i.offered.length?b:w,S=y.flatMap(x=>x.trains<1/0?x.needed:[]),W=s&&n===null&&!this.planning.isOpen&&!i.staged.remark?S.find(({id:x})=>xe(t,[x]).length):void 0;return{state:r,layout:a,picks:i,plan:new $o(this.planning,a),goals:f,drawn:y,suggested:W}}#n(t){let s=Object.entries(this.#e).filter(([a])=>t.includes(a)),n=this.#e=Object.fromEntries(s),r=1;for(let a of t.filter(i=>!n[i])){for(;Object.values(n).includes(String(r));)r++;n[a]=String(r)}return n}get#r(){let{events:t,game:s}=this.shown,n=t.findLast(({type:r,seat:a,seq:i})=>a===s.you&&i<=s.last_event_seq&&["cards_drawn","route_claimed"].includes(r));return co(n?.type==="cards_drawn"?n.data.cards??[]:[])}#i({picks:t,plan:s,suggested:n}){let{shown:r,planning:a}=this;return a.isOpen?s.controls(this.#s):(this.#s="",r.isMyTurn&&t.offered.length?Ca(r,t):t.track?Ea(r,t,t.track):r.isMyTurn?Ma(r,t,n,a.button()):[Xe(r),[a.button(),he(r),$s(r)]])}#a({picks:t,plan:s,goals:n,drawn:r}){let a=t.offered.length>0,i=n.map((c,m)=>{let d=r.includes(c),u=()=>a?t.toggleTicket(m):(this.#t=c.id===this.#t&&!this.planning.isOpen?null:c.id,this.planning.isOpen&&s.add(c.needed),zt(c.ends.map(({at:f})=>f))),p=a?{isShown:d,isPressed:d,mark:[c.number,M(d?"check":"x")]}:{isShown:d,isPressed:c.id===this.#t};return Ya(this.shown.game,c,p,u)});return l`<div
      class="tickets"
      role="group"
      aria-label=${a?o("Tickets to keep"):o("Your tickets")}
    >
      ${i}
    </div>`}};var Da=()=>l`
  <p>
    ${o("Two to four players claim railway routes with coloured cards, to join the cities on their secret tickets. You start with 20 trains, four cards and two tickets.")}
  </p>
  <h2>${o("On your turn, do one thing")}</h2>
  <ul>
    ${qt(o("Draw two cards."),o("You may hold any number."))}
    ${qt(o("Claim a free route."),o("It can be anywhere on the board. Pay one card of its colour for each of its spaces. A grey route takes any colour, but all of one. Of two routes side by side, you may own only one."))}
    ${qt(o("Draw two tickets."),o("Keep one or both. A ticket that you never complete costs nothing."))}
  </ul>
  <p>${o("Each colour has a shape too, which is the same on its cards and on its routes.")}</p>
  <h2>${o("Tickets")}</h2>
  <p>
    ${o("A ticket is complete as soon as your own routes join its two cities, by any path. Everyone is shown it, you score a point, and you are dealt another.")}
    ${o("The board shows a shortest way in gold, but you need not follow it.")}
  </p>
  <h2>${o("The end")}</h2>
  <p>
    ${o("The game ends when someone completes a sixth ticket or places their last train, or when nobody claims routes any more. The most points win. Equal scores go to the longer continuous route, and if that is equal too, the place is shared.")}
  </p>
  <h2>${o("The published rules")}</h2>
  <p>${o("A table that plays by them differs like this:")}</p>
  <ul>
    <li>${o("Twelve cards are locomotives, which stand for any colour. No route is grey.")}</li>
    <li>${o("In place of drawing tickets, you may swap all your open ones for two new ones.")}</li>
    <li>${o("Joining a west city (W) to an east city (E) counts as a completed ticket, once.")}</li>
    <li>
      ${o("The first to six tickets takes the Golden Ticket and wins outright. Ties are not broken.")}
    </li>
  </ul>
`;var Tl=6,Ga={play:(e,t)=>new ko(e,t),scene:vo,rules:Da,lesson:wa,deeds:Na,milestone:La,turnInWords:yo,details(e,{game:t,state:s,secrets:n}){let r=n?.title==="first-journey"?n:null,a=i=>r||i===t.you;return bo(Bt(e),t,s,i=>a(i)?r?.tickets[i]??s.my_tickets:[],i=>a(i)?lo(r?.hands[i]??s.my_hand):h)},figures({options:e},{scores:t,completed_tickets:s,trains_left:n,card_counts:r},a){let c=e.title==="first-journey"&&e.coast_to_coast==="first"?s[a].length:t[a],m=t[a]-c,[d,u]=[n[a],r[a]];return[Mn("ticket",l`<b>${c}</b>/${Tl}${m?`+${m}`:""}`,$("{count} point","{count} points",t[a])),Mn("train-front",d,$("{count} train left","{count} trains left",d)),Mn("copy",u,$("{count} card","{count} cards",u))]},resultColumns(e,{scores:t,coast_bonus:s,longest_routes:n}){let r=[{heading:o("Points"),cells:t}];return s.includes(!0)&&r.push({heading:o("Coasts"),cells:s.map(a=>a?o("Yes"):o("No"))}),n&&ja(e)&&r.push({heading:o("Longest route"),cells:n}),r},resultNote(e,{scores:t,golden_ticket:s,longest_routes:n}){return s!==null&&s===e.you?o("You took the Golden Ticket."):s!==null?o("{name} took the Golden Ticket.",{name:L(e,s)}):!ja(e)||!n?void 0:t.some((a,i)=>t.some((c,m)=>a===c&&n[i]!==n[m]))?o("The longer route broke a tie."):o("The longest route only breaks ties.")}},ja=({options:e})=>e.title==="first-journey"&&e.tie_break!=="none",Mn=(e,t,s)=>l`<span role="img" title=${s} aria-label=${s}>${M(e)}${t}</span>`;var Sl={usa:["0,0 1,0 0,1 -1,1 -1,2 -2,2 -2,3 -1,3 -2,4 -3,4 -3,5 -2,5 -1,4 -1,5 -2,6 -3,6 -4,7 -3,7","-4,8 -3,8","-4,9 -3,9","2,0 1,1 2,1 3,1 1,2 2,2 3,2 2,3 3,3","1,4 0,5","0,6 1,5 2,5 1,6 2,6 1,7 0,7","-2,8 -1,8 -2,9 -1,9 -2,10 -1,10","13,3 13,4 12,4 12,5 11,5 11,6 10,6 10,7 9,7 9,8 8,8 8,9 7,9"],europe:["-4,8 -5,9 -4,9 -5,10 -4,10 -3,9","-3,10 -2,10 -2,9 -1,9 -1,8 0,8 0,9 1,8 1,9 2,8","7,6 6,7 7,7 6,8 7,8 6,9 5,9"]};function Wa(e){let t=Sl[e.map.key]?.map(m=>m.split(" ")),s=({between:m})=>t?.some(d=>m.every(u=>d.includes(u)))??!0,n=e.edges.filter(({cost:m})=>m>1),[r,a]=[n.filter(s),n.filter(m=>!s(m))],i=Ol(e,a),c=r.map(m=>`M${Z(I(m))}h0`).join("");return{under:A`
      <path class="foothills" d=${c} />
      <path class="river-bank" d=${i} /><path class="river" d=${i} />
    `,over:[a.map(Al),r.toSorted((m,d)=>I(m).y-I(d).y).map(Il)]}}function Ol(e,t){let s=new Map;for(let r of t){let[a,i]=r.between.map(m=>e.edgesAt[m].flatMap(({between:d})=>d)),c=a.filter(m=>i.includes(m)&&!r.between.includes(m));for(let m of c){let d=[...r.between,m].sort().join(),u=I({from:I(r),to:e.spots[m]},1/3);s.set(d,{centre:u,fords:[...s.get(d)?.fords??[],I(r)]})}}return[...s.values()].flatMap(({centre:r,fords:[a,...i]})=>(i.length?i:[r]).map(c=>`M${Z(a)}Q${Z(r)} ${Z(c)}`)).join("")}var Al=e=>A`
  <g class="bridge" transform="translate(${Z(I(e))}) rotate(${Lt(e.from,e.to)})">
    <rect x="-7.5" y="-1.9" width="15" height="3.8" rx="1" />
  </g>
`;function Il(e){let t=I(e),s=.95+.12*Math.sin(U(t,{x:0,y:0}));return A`<g class="peak" transform="translate(${Z(t)}) scale(${s.toFixed(2)})">
    <path class="lit" d="M-10.5 6L-5.5-2L-4-.5L0-9L10.5 6Z" />
    <path class="shaded" d="M0-9L10.5 6H3L.6 1L2-2.5Z" />
    <path class="snow" d="M0-9L3.4-4.1L1.6-4.6L.2-2.8L-1.2-4.6L-2.4-3.9Z" />
  </g>`}var Ha=10,En=8,Fa={blue:"M0-8.5A8.5 8.5 0 1 0 0 8.5A8.5 8.5 0 1 0 0-8.5Z",green:"M0-10L10 7.5H-10Z",orange:"M-7.5-7.5H7.5V7.5H-7.5Z",red:"M0-10.5L10.5 0L0 10.5L-10.5 0Z",yellow:"M0-10L9.5-3L6 8H-6L-9.5-3Z"},Pn=e=>Ee([e],()=>{let{under:t,over:s}=Wa(e);return A`
      ${t} ${Xt("plain-lines",e.edges)}
      <path class="points" d=${_t(Object.values(e.spots).map(be))} />
      ${s}
    `}),Xt=(e,t)=>A`<path class=${e} d=${_t(t)} />`;function Ua(e){let t=(n,r=.25,a=.75)=>({from:I(n,r),to:I(n,a)}),s=e.flatMap(n=>n.cost>1?[t(n,.12,.24),t(n,.76,.88)]:t(n));return Xt("openings",s)}var ks=(e,t,s="")=>A`
  <g class="rails seat-${e} ${s}">${Xt("sleepers",t)}${Xt("bed",t)}${Xt("shine",t)}</g>
`,qa=(e,t,s)=>He(s,I(t),A`${Xt("fresh-rail",[t])}${ks(e,[t])}`),Cn=e=>We(I(e),e.cost,e.cost>1?"price costly":"price"),Nn=({at:e,colour:t},{isWanted:s,isDealt:n,seat:r})=>A`
  <g class="city hue-${t} ${n?"":"left-out"} ${s?"wanted":""}" transform="translate(${Z(e)})">
    ${s?A`<circle class="ring ${r===void 0?"":`seat-${r}`}" r="15.5" />`:null}
    <path d=${Fa[t]} />
  </g>
`,_o=(e,t,s="")=>A`
  <g class="marker seat-${t} ${s}" transform="translate(${Z(e)})">
    <circle r="12" /><text>${me(t)}</text>
  </g>
`,Ln=e=>l`<svg class="sign hue-${e}" viewBox="-12 -12 24 24" aria-hidden="true">
    <path d=${Fa[e]} />
  </svg>`;function Rn({lattice:e,state:t,stepsAt:s}){return e.citiesOf(t.my_cities).map(n=>({city:n,costTo:Oa(n.point,s)}))}function Va(e){let{lattice:t,network:s,start:n}=e,r=Rn(e),a=[...e.openPoints,...e.isPlan&&e.marker?[e.marker]:[]];function i({between:c,cost:m}){let[d,u]=s.has(c[0])?c:c.toReversed(),p=r.filter(({costTo:y})=>n&&y(u)+m<=y(n)),f=t.edgeName([d,u]),b=m>1?o("Costly rail {where}",{where:f}):o("Rail {where}",{where:f}),w=H(p.map(({city:y})=>y.name));return w?o("{rail}, towards {cities}",{rail:b,cities:w}):b}return[...a.map(c=>({id:c,from:t.spots[c],to:t.spots[c],label:o("Marker at {place}",{place:t.placeName(c)}),chosen:c===e.marker})),...[...e.rails,...e.openEdges].map(c=>({...c,label:i(c),chosen:e.rails.includes(c)}))]}var Ka=({colour:e,name:t},s)=>l`<span class="standing">${Ln(e)}${s}</span
    ><span class="place">${t}</span>`;function Za(e,t){let s=e.isPlan?e.emptied:e,n=Rn(s).map(({city:r,costTo:a})=>{let i=s.start===null?null:a(s.start),[c,m]=El(r.name,i,e.isPlan&&e.network.has(r.point));return v(Re(Ka(r,c),m),()=>t(r),{kind:`city-card ${i===0?"done":""}`})});return l`<div class="city-cards" role="group" aria-label=${o("Your cities")}>${n}</div>`}function El(e,t,s){return t===0?[M("check"),o("{city}, joined",{city:e})]:s?[[t,M("route")],o("{city}, in your plan",{city:e})]:t===null?[h,e]:[t,$("{city}, {count} away","{city}, {count} away",t,{city:e})]}var Ja=(e,t,s)=>l`
  <div class="city-cards">
    ${e.citiesOf(t).map(n=>{let r=s.has(n.point),a=l`<span
        class=${r?"gained":"lost"}
        role="img"
        aria-label=${r?o("joined"):o("not joined")}
        >${M(r?"check":"x")}</span
      >`;return l`<div class="city-card ${r?"done":""}">${Ka(n,a)}</div>`})}
  </div>
`,xo=(e,t,s)=>l`
  <ul class="plain">
    ${s.map((n,r)=>n.length?l`<li>
            ${Tt(t,r)}
            <span class="city-names">
              ${e.citiesOf(n).map(({colour:a,name:i})=>l`<span>${Ln(a)}${i}</span> `)}
            </span>
          </li>`:h)}
  </ul>
`;var To=40,Pl=[o("east"),o("south-east"),o("south"),o("south-west"),o("west"),o("north-west"),o("north"),o("north-east")],za=(e,t)=>Pl[Math.round(Lt(e,t)/45+8)%8],St=e=>e.toSorted().join("_"),Bn=class{constructor(t,s){let n={x:To,y:To*s};this.map=t,this.spots=Object.fromEntries(t.points.map(({id:r,x:a,y:i})=>[r,{x:a*n.x,y:i*n.y}])),this.edges=t.edges.map(({between:r,cost:a})=>{let[i,c]=r.map(m=>this.spots[m]);return{id:St(r),between:r,cost:a,from:i,to:c}}),this.cities=t.cities.map(r=>({...r,at:this.spots[r.point]})),this.edgeById=Object.fromEntries(this.edges.map(r=>[r.id,r])),this.cityById=new Map(this.cities.map(r=>[r.id,r])),this.edgesAt=Object.fromEntries(t.points.map(({id:r})=>[r,[]]));for(let r of this.edges)for(let a of r.between)this.edgesAt[a].push(r);this.ground={bounds:ce(Object.values(this.spots),.55*To),reach:14,leastNameSize:10,unit:n,links:this.edges,fingerScale:1.1}}edge=t=>this.edgeById[St(t)];citiesOf=t=>t.flatMap(s=>this.cityById.get(s)??[]);nearestCity=t=>Kt(this.cities,({at:s})=>U(s,t));placeName(t){let s=this.spots[t],n=this.nearestCity(s);if(n.point===t)return n.name;let[[r,a],[i,c]]=[t,n.point].map(d=>d.split(",").map(Number)),m=Math.max(...[r-i,a-c,r+a-i-c].map(Math.abs));return o("{steps} {way} of {city}",{steps:m,way:za(n.at,s),city:n.name})}edgeName([t,s]){let[n,r]=[this.spots[t],this.spots[s]],a=za(n,{x:r.x,y:n.y+(r.y-n.y)*(To/this.ground.unit.y)});return o("from {place}, going {way}",{place:this.placeName(t),way:a})}},wt=uo({upright:1.6,wide:1},e=>e.points,(e,t)=>new Bn(e,t));function So({rails:e,completion_rails:t},s){let n=t.filter(r=>r.seat===s);return new Set([...e,...n].map(({edge:r})=>St(r)))}function Se(e,t,s){let n=new Set(s?[s]:[]);for(let r of n)for(let{id:a,between:i}of e.edgesAt[r])if(t.has(a))for(let c of i)n.add(c);return n}var Cl=199,$t=e=>({marker:e.find(t=>t.type==="place_marker")?.point??null,rails:e.flatMap(t=>t.type==="place_rail"?St(t.edge):[])}),_s=class e{rails=[];constructor(t,s,n,{marker:r,rails:a},i){this.lattice=t,this.state=s,this.seat=n,this.isPlan=i;let c=s.markers[n];this.needsMarker=c===null,this.marker=this.needsMarker&&!s.markers.includes(r)?r:null,this.start=c??this.marker,this.track=So(s,n),this.network=Se(t,this.track,this.start);let m=a.map(d=>t.edgeById[d]);for(let d;d=m.find(u=>this.#t(u));)this.rails.push(d),this.track.add(d.id),this.network=Se(t,this.track,this.start)}get isEmpty(){return!this.marker&&!this.rails.length}get spent(){return this.rails.reduce((t,{cost:s})=>t+s,0)}get hasJoinedAll(){return this.lattice.citiesOf(this.state.my_cities).every(({point:s})=>this.network.has(s))}get budget(){return this.rails.length>=Cl?0:this.isPlan?1/0:this.state.phase==="completing"?this.hasJoinedAll?0:1/0:this.state.budget-this.spent}get openPoints(){return!this.needsMarker||this.isPlan&&this.marker?[]:Object.keys(this.lattice.spots).filter(t=>!this.state.markers.includes(t))}get openEdges(){let t=[...this.network].flatMap(s=>this.lattice.edgesAt[s]);return[...new Set(t)].filter(s=>this.#t(s))}get steps(){let t=this.rails.map(({between:s})=>({type:"place_rail",edge:s}));return this.marker?[{type:"place_marker",point:this.marker},...t]:t}toggled(t){let s=this.rails.map(r=>r.id);if(t in this.lattice.spots)return{marker:t===this.marker?null:t,rails:s};let n=s.includes(t);return{marker:this.marker,rails:n?s.filter(r=>r!==t):[...s,t]}}towards(t){if(this.start===null||this.openPoints.length)return this.toggled(t);let s=(po(this.start,t,this.stepsAt)??[]).filter(({cost:a})=>a),n=this.rails.map(({id:a})=>a),{budget:r}=this;for(let{id:a,cost:i}of s)(r-=i)>=0&&n.push(a);return{marker:this.marker,rails:n}}stepsAt=t=>this.lattice.edgesAt[t].map(({id:s,between:n,cost:r})=>({id:s,between:n,cost:this.track.has(s)?0:r}));get emptied(){return new e(this.lattice,this.state,this.seat,$t([]),this.isPlan)}get undone(){return $t(this.steps.slice(0,-1))}#t({id:t,between:s,cost:n}){return s.some(a=>this.network.has(a))&&!this.track.has(t)&&n<=this.budget}};var Oo=o("That is your turn. Press Send turn."),Qa={map:"usa",welcome:o("You have five secret cities, named in gold. Join them all with rails before the bot joins its own five."),steps:[[o("Your railway starts at a marker, which can go anywhere. Tap the blue ring."),o("Good. Now press Place marker.")],[o("Each turn you lay one or two rails. Green lines show where they can go. Tap the ring, and then the next one."),o("You have reached St. Louis, so it has a tick. Press Send turn.")],[o("A river! A bridge is hard work, so it takes your whole turn. Tap the ring."),Oo],[o("The number on each city below says how far away it is. Reach Memphis, and start towards Winston."),o("Your two rails can go in different places. Press Send turn.")],[o("A mountain takes a whole turn too, like a river. Cross it to Winston."),Oo],[o("Your last two cities are far to the west. But the bot has built that way, which brings them nearer. Head for its rails."),Oo],[o("Rails belong to everyone. Join yours to the bot's."),o("Now you can build from the bot's whole railway too. Press Send turn.")],[o("You can build from any rail that you are joined to. Reach San Francisco, and start towards Helena."),Oo],[o("Two more rails, and all five of your cities are joined!"),o("That joins them all. Press Send turn.")]],farewell:o("The bot loses a point for each missing rail, and two for a bridge. A real game goes on until someone has no points, and whoever has most wins. Tip: tap one of your gold cities to build towards it."),targetsOf(e){let{marker:t,rails:s}=$t(e);return t?[t]:s}};function Xa(e,t,{remark:s,planButton:n,stage:r}){let a=(u,p)=>{let{marker:f,rails:b}=$t(u),{spots:w,edgeById:y}=t.lattice;r({marker:f,rails:b},`${Nl(u,b.length)} ${p}`),zt(f?[w[f]]:b.map(S=>y[S].to))},[i,c]=Rl(t),m=mt("undo-2",o("Undo"),()=>r(t.undone),{disabled:e.isSending}),d=t.state.phase==="completing"?h:[bs(e,a),n,he(e)];return[Et(e,i,s||c),[t.isEmpty?d:m,Ll(e,t)]]}function ti({openPoints:e,budget:t}){return e.length?o("Tap a point that has no marker."):t===1?o("Tap a green line. Only a plain rail still fits this turn."):t?o("Tap a green line. A rail must touch your network."):o("No more rails fit. Tap one to pick it up again.")}function Nl(e,t){return e.some(({type:s})=>s==="end_turn")?t?o("The coach would lay only this rail, and press Continue to end the turn."):o("The coach would lay no more, and press Continue to end the turn."):o("The coach would play this.")}function Ll(e,{state:{phase:t},steps:s,budget:n,hasJoinedAll:r}){let a=(i,c,m="primary")=>ue(e,i,c,`${m} push`);return t==="markers"?a(o("Place marker"),s):t==="building"&&n===1&&!r?a(o("Continue"),[...s,{type:"end_turn"}],""):t==="building"||r?a(o("Send turn"),s):a(o("Finish for me"),[...s,{type:"complete_for_me"}],"")}function Rl({state:e,budget:t,spent:s,isEmpty:n,hasJoinedAll:r}){if(e.phase==="markers"){let c=n?o("Tap any point. Your railway starts there."):o("Tap another point to move it.");return[o("Place your marker"),c]}let a=e.phase==="building"?o("Your turn"):s?o("Missing rails: −{spent}",{spent:s}):o("Lay your missing rails");if(r)return[a,o("That joins them all.")];if(e.phase!=="building")return[a,o("The round is over. Join your cities and your marker.")];let i=[o("That is a whole turn."),o("Lay one more rail, or stop here with Continue."),o("Lay two rails, or one over a river or mountain.")];return[a,i[t]]}var Oe={width:340,margin:14,lane:15};function ei(e,{scores:t,ending_score:s},n){let r=e.options.title==="transamerica"?e.options.starting_points:0,a=Math.min(0,...t),i=p=>Oe.margin+(r-p)/(r-a)*(Oe.width-2*Oe.margin),c=Math.ceil((r-a)/17),m=Array.from({length:r-a+1},(p,f)=>a+f),d=Oe.lane*t.length+8,u=t.map((p,f)=>`${L(e,f)} ${p}`).join(", ");return l`
    <svg
      class="score-track"
      viewBox="0 0 ${Oe.width} ${d+15}"
      role="img"
      aria-label=${o("Scores: {scores}. The game ends at {end}.",{scores:u,end:s})}
    >
      <rect
        class="out"
        x=${i(s)}
        width=${Oe.width-i(s)}
        height=${d}
      />
      <path class="buffers" d="M${i(s)} 0V${d}" />
      ${m.filter(p=>p%c===0).map(p=>A`
            <path class="mark" d="M${i(p)} 0V${d}" />
            <text class="figure" x=${i(p)} y=${d+8}>${p}</text>
          `)}
      ${t.map((p,f)=>{let b=Oe.lane*f+11;return A`<g class="token seat-${f}">
          <path class="slide" d="M${i(p+n[f])} ${b}H${i(p)}" />
          <circle cx=${i(p)} cy=${b} r="8" /><text x=${i(p)} y=${b}>${me(f)}</text>
        </g>`})}
    </svg>
  `}function si(e,t){let s=wt(e),n=c=>t.flatMap(m=>m.type===c?[m.data.edge]:[]),[r,a]=[n("rail_placed"),n("completion_rail_placed")];return[...t.flatMap(c=>c.type==="marker_placed"?c.data.point:[]).map(c=>o("put a marker {where}",{where:Ao(s,[c])})),...r.length?[$("laid a rail {where}","laid {count} rails {where}",r.length,{where:Ao(s,r.flat())})]:[],...a.length?[$("added a missing rail","added {count} missing rails",a.length)]:[]]}function oi(e,t,s){switch(t.type){case"round_started":return o("Round {round} began.",{round:t.data.round});case"round_ended":return t.data.finishers.length?o("The round ended: {names} joined all five cities.",{names:Wt(s,t.data.finishers)}):o("The round ended: the rails ran out.");case"round_scored":{let{round:n,points_lost:r}=t.data.last_round,a=r.map((i,c)=>Yn(s,c,i));return o("Round {round} was scored: {losses}.",{round:n,losses:H(a)})}default:return}}function Yn(e,t,s){if(t===e.you)return s?$("You lost {count} point","You lost {count} points",s):o("You lost nothing");let n=L(e,t);return s?$("{name} lost {count} point","{name} lost {count} points",s,{name:n}):o("{name} lost nothing",{name:n})}function ni(e,t){let s=wt(e),n=t.find(a=>a.type==="place_marker");if(n)return o("a marker {where}",{where:Ao(s,[n.point])});let r=t.flatMap(a=>a.type==="place_rail"?[a.edge]:[]);return r.length?$("a rail {where}","{count} rails {where}",r.length,{where:Ao(s,r.flat())}):o("no more rails")}function Ao({cities:e,spots:t,nearestCity:s},n){let r=e.filter(({point:c})=>n.includes(c)),a=new Set(n).size<n.length||n.length<=2;if(r.length&&(a||r.length>1))return o("at {cities}",{cities:H(r.map(({name:c})=>c))});let i=a?n.slice(-1):n.filter((c,m)=>m%2);return o("near {cities}",{cities:H([...new Set(i.map(c=>s(t[c]).name))])})}function Io(e,t,s,n,r){let a=s.last_round;if(!a)return h;let i=new Set(a.rails.map(({edge:d})=>St(d))),c=a.points_lost.map((d,u)=>{let p=Yn(t,u,d),f=[xt(u),l`<b class=${d?"lost":"gained"}>${d?`−${d}`:M("check")}</b>`];return v(Re(f,p),()=>r?.(u),{kind:"loss",pressed:u===n,disabled:!r})}),m=a.points_lost[n]?a.markers[n]:e.citiesOf(a.cities[n])[0].point;return l`
    <section class="round-end" aria-label=${o("Round {round}",{round:a.round})}>
      <div class="losses">${c}</div>
      <p class="sum" role="status">
        <b><bdi>${L(t,n)}</bdi></b> ${Bl(a.completions[n].map(e.edge))}
      </p>
      ${Ja(e,a.cities[n],Se(e,i,m))}
      ${ei(t,s,a.points_lost)}
    </section>
  `}function Bl(e){if(!e.length)return l`<span>${o("No rail is missing.")}</span>`;let t=[1,2].flatMap(n=>{let r=e.filter(a=>a.cost===n).length;return r?l`${r} × <span class="coin ${n>1?"costly":""}">${n}</span>`:[]}),s=e.reduce((n,{cost:r})=>n+r,0);return l`<span>
    ${o("Missing rails:")} ${t[0]} ${t[1]?l`+ ${t[1]}`:h} = <b>${s}</b>
  </span>`}var pe=({last_round:e,round:t})=>e?.round===t,xs=({you:e},{points_lost:t})=>e!==null&&t[e]?e:t.indexOf(Math.max(...t));function Ts(e,t,{draft:s,isOpen:n}={}){let{game:r,state:a,secrets:i,verdict:c}=t,m=wt(e);if(pe(a)&&a.last_round)return Dn(e,r,a.last_round,xs(r,a.last_round));let d=a.cities??(i?.title==="transamerica"?i.cities:null),u=c?.seat??r.you,p=d?.[u??-1]??a.my_cities,f=So(a,u),b=Se(m,f,a.markers[u??-1]??null),w=m.edges.filter(({id:O,between:J})=>f.has(O)&&b.has(J[0])),y=a.completion_rails.filter(({seat:O})=>O===u||u===null),[S,T]=[c?.played,c?.better].map(O=>Dl(m,O??[])),W=s?.rails??[],x=n&&s?s.openEdges:[],P=A`
    ${Pn(m)} ${Xt("network",w)} ${Ua(x)}
    ${jl(m,t)} ${ai(m,r,y,"missing")}
    ${ks(u??0,W,s?.isPlan?"planned":"staged")}
    ${ii(m,r,p,c?null:d)} ${Gl(m,t)}
    ${W.map((O,J)=>s?.isPlan?We(I(O),J+1,"step"):O.cost>1||a.phase==="completing"?Cn(O):null)}
    ${s?.marker?_o(m.spots[s.marker],u??0,"staged"):null}
    ${so(S,T)}
  `,ot=[...a.rails,...y].map(({edge:O})=>m.edge(O)),_=$("The board in round {round}, with {count} rail.","The board in round {round}, with {count} rails.",a.rails.length,{round:a.round}),B=ri(m,P,p,[...ot,...W,...S,...T],[...a.markers,s?.marker]);return{...B,names:[...oo(S,T),...B.names],openings:Jt(x,En),description:_,chapter:`building-${a.round}-${c?.version}`,focus:[...S,...T].flatMap(({from:O,to:J})=>[O,J])}}function Dn(e,t,s,n){let r=wt(e),a=s.completions[n].map(r.edge),i=s.rails.map(({edge:u})=>r.edge(u)),c=s.cities.map((u,p)=>p===n?u:[]),m=A`
    ${Pn(r)} ${Xt("finished-rails",i)} ${ks(n,a,"missing")}
    ${ii(r,t,[],c)} ${_o(r.spots[s.markers[n]],n)}
    ${a.map(Cn)}
  `,d=ri(r,m,c[n],[...i,...a],[s.markers[n]]);return{...d,keepClear:[...d.keepClear,...Jt(a.map(u=>be(I(u))),32)],description:o("The board after round {round}, with missing rails. Player: {name}.",{round:s.round,name:L(t,n)}),names:d.names.filter(({wanted:u})=>u),chapter:`scored-${n}`,focus:a.flatMap(({from:u,to:p})=>[u,p])}}var ri=({map:e,ground:t,cities:s,spots:n},r,a,i,c)=>({map:e,ground:t,drawing:r,cityRadius:Ha,names:s.map(({id:m,at:d,name:u})=>({at:d,text:u,wanted:a.includes(m)})),keepClear:[...Jt(i,En),...Jt(c.flatMap(m=>m?be(n[m]):[]),18)],betterClear:Jt(t.links.filter(Yl).map(m=>be(I(m))),12),targets:[]}),Yl=e=>e.cost>1;function Dl({spots:e,edgeById:t},s){let{marker:n,rails:r}=$t(s);return n?[be(e[n])]:r.map(a=>t[a])}function jl(e,{game:t,state:s,news:n}){let r=n.slice(n.findLastIndex(({event:c})=>c.type==="round_started")+1),a=new Map(r.flatMap(({event:c,delay:m})=>c.type==="rail_placed"?[[St(c.data.edge),m]]:[])),i=({edge:c})=>a.has(St(c));return[ai(e,t,s.rails.filter(c=>!i(c))),pt(s.rails.filter(i),({edge:c})=>St(c),({edge:c,seat:m})=>qa(m,e.edge(c),a.get(St(c))??0))]}var ai=(e,t,s,n)=>t.seats.map(({seat:r})=>{let a=s.filter(i=>i.seat===r);return ks(r,a.map(({edge:i})=>e.edge(i)),n)}),ii=(e,t,s,n)=>e.cities.map(r=>{let a=n?.findIndex(c=>c.includes(r.id))??-1,i=r.min_players<=t.seats.length;return a<0?Nn(r,{isDealt:i,isWanted:s.includes(r.id)}):Nn(r,{isDealt:i,isWanted:!0,seat:a})}),Gl=({spots:e},{state:t,news:s})=>t.markers.map((n,r)=>{if(!n)return null;let a=s.findLast(({event:c})=>c.type==="marker_placed"&&c.seat===r),i=_o(e[n],r);return a?He(a.delay,e[n],i):i});var Mo=class{#t={version:0,text:""};#e=!1;#s=null;constructor(t,s){this.shown=t,this.map=s;let n=()=>["markers","building"].includes(this.#o?.phase)?this.#o.round:null;this.planning=new es(t,n)}scene(t){let{shown:s,map:n}=this,r=this.#r;if(r)return Dn(n,s.game,r,this.#h(r));let a={game:s.game,state:this.#o,news:t},i=this.#i;return!i||!this.#n?Ts(n,a,{draft:i}):{...Ts(n,a,{draft:i,isOpen:!0}),targets:Va(i),choose:(c,m)=>{let d=i.lattice.cities.find(u=>u.at===m);c?this.#a(i.toggled(c)):d&&!i.network.has(d.point)?this.#u(i,d):this.#l(ti(i))}}}dock(){let{shown:t}=this,s=this.#r;if(s)return this.#f(s);let n=this.#i,{cities:r}=this.#o,a=r?xo(wt(this.map),t.game,r):h;if(!n)return[Xe(t),a,l`<div class="actions">${this.#m()}</div>`];let[i,c]=this.#p(n);return l`
      ${this.planning.stoppedNote(this.#c)} ${i}
      ${Za(n,m=>this.#u(n,m))}
      <div class="actions">${c}</div>
    `}get#o(){return this.shown.game.state}get#n(){return!this.shown.isSending&&(this.planning.isOpen||this.shown.isMyTurn)}get#r(){let[t,{game:s,isPlaying:n,drafts:r}]=[this.#o,this.shown],{last_round:a}=t;if((this.shown.isMyTurn||pe(t))&&(this.#e=!1),pe(t)||this.#e)return a;let i=a&&a.round>(r.get("round-seen")??0),c=s.options.title==="transamerica"&&s.options.confirm_rounds,m=n&&t.markers[s.you??0]===null;return i&&m&&!c?a:null}get#i(){let{game:t,isMyTurn:s,isPlaying:n,staged:r}=this.shown;if(t.you===null||!n)return;let a=this.planning.isOpen||!s,i=a?$t(this.planning.steps):r??$t([]);return new _s(wt(this.map),this.#o,t.you,i,a)}#a=(t,s="")=>{let{shown:n,planning:r}=this;r.isOpen?r.steps=this.#d(t):n.staged=t,this.#l(s)};#d({marker:t,rails:s}){let[n,{steps:r}]=[wt(this.map),this.planning],a=m=>new _s(n,this.#o,this.shown.game.you??0,m,!0),i=a($t(r)).start===null,c=a({marker:t,rails:i?$t(r).rails:s});return c.start===null?r.filter(({type:m})=>m==="place_rail"):c.steps}#l(t){this.#t={version:this.shown.game.version,text:t}}#u(t,s){if(!this.#n||this.shown.guidance!==null||t.network.has(s.point))return zt([s.at]);let n=t.towards(s.point),r=n.marker===t.marker&&n.rails.length===t.rails.length;this.#a(n,r?o("No more of the way to {city} fits in this turn.",{city:s.name}):"");let a=t.lattice.edgeById[n.rails[n.rails.length-1]];return zt([a?.to??s.at])}#c=t=>{let s=t.type==="place_marker"?this.#o.markers.indexOf(t.point):-1;return s<0?void 0:o("{name} put a marker on your point.",{name:L(this.shown.game,s)})};#p(t){let{shown:s,planning:n}=this,r=this.#t.version===s.game.version?this.#t.text:"";if(n.isOpen){let i=t.start?0:$t(n.steps).rails.length,c=t.start?o("Tap lines or cities in order. They are built on your turns."):i?o("Tap a point for your marker. The rails that it touches are kept."):o("Tap a point for your marker, and then lines in order."),m=$("Your plan: {count} rail","Your plan: {count} rails",t.rails.length+i);return n.controls(m,r||c,t.steps,{isSound:!i,isRemark:r!==""})}let a=n.button();return s.isMyTurn?Xa(s,t,{remark:r,planButton:a,stage:this.#a}):[Xe(s),[a,he(s),this.#m(),$s(s)]]}#m(){return this.#o.last_round&&this.shown.game.status==="running"?mt("history",o("Last round"),()=>this.#e=!0):h}#h(t){return this.#s?.round===t.round?this.#s.seat:xs(this.shown.game,t)}#f(t){let[{shown:s},n,{round:r}]=[this,this.#o,t],a=f=>this.#s={round:r,seat:f},i=Io(wt(this.map),s.game,n,this.#h(t),a);if(s.game.status!=="running")return l`<h3>${o("The last round")}</h3>
        ${i}`;let c=()=>{s.drafts.set("round-seen",r),this.#e=!1,s.settle()},m=s.game.you===null?null:t.points_lost[s.game.you],d=m?$("You lose {count} point for your missing rails.","You lose {count} points for your missing rails.",m):m===0?o("You joined all five cities, and lose nothing!"):"",u=pe(n)&&!s.isMyTurn,p=pe(n)?ue(s,o("Next round"),[{type:"confirm_round"}],"primary push"):v(o("Continue"),c,{kind:"primary push",disabled:s.isBusy});return l`
      ${u?Xe(s):Et(s,o("Round {round} is over",{round:r}),d)}
      ${i}
      <div class="actions">
        <small>${o("Tap a player to see their rails.")}</small
        >${u?$s(s):p}
      </div>
    `}};var ci=()=>l`
  <p>
    ${o("Two to six players build one railway. You want it to join your five secret cities, and you may use anyone's rails to do it. Everyone starts with 13 points, and only ever loses them.")}
  </p>
  <h2>${o("A round")}</h2>
  <ol>
    ${qt(o("Cities."),o("You get five, one of each colour. Nobody else has any of them. Small, faded cities are dealt only with four or more players."))}
    ${qt(o("Markers."),o("In turn, each player puts a marker on a free point."))}
    ${qt(o("Rails."),o("On your turn, lay one or two plain rails, or one costly rail. A line is costly if it has a bridge or a mountain on it."))}
    ${qt(o("The end."),o("The round stops the moment that anyone's five cities are joined."))}
  </ol>
  <h2>${o("Where you can build")}</h2>
  <p>
    ${o("A rail must touch your network: your marker, and all that rails join to it. On the board it is edged in gold. Once it meets a rival's, you both build from the whole of it. So let others lay the rails that you need, and try not to lay theirs.")}
  </p>
  <h2>${o("Scoring")}</h2>
  <p>
    ${o("Whoever is not joined loses a point for each plain rail, and two for each costly one, that they still need to join their cities and their marker. The server finds the cheapest way, unless the table has chosen to lay them by hand.")}
  </p>
  <p>
    ${o("When someone is down to 0, or the table's last round has been played, the most points win. Equal scores share a place.")}
  </p>
  <h2>${o("The published rules")}</h2>
  <p>${o("A table that plays by them has two more:")}</p>
  <ul>
    <li>${o("A round also ends when 84 rails are down.")}</li>
    <li>
      ${o("If the lowest score after round two is 4 or more, a barrier is set 3 below it, and the game ends when anyone falls that far.")}
    </li>
  </ul>
`;var li={play:(e,t)=>new Mo(e,t),scene:Ts,rules:ci,lesson:Qa,deeds:si,milestone:oi,turnInWords:ni,details(e,{game:t,state:s,secrets:n}){if(pe(s)&&s.last_round)return Io(wt(e),t,s,xs(t,s.last_round));let r=t.seats.map(({seat:i})=>i===t.you?s.my_cities:[]),a=n?.title==="transamerica"?n.cities:s.cities??r;return xo(wt(e),t,a)},figures:(e,{scores:t},s)=>l`<b>${t[s]}</b> <span class="unit">${$("point","points",t[s])}</span>`,resultColumns:(e,{scores:t})=>[{heading:o("Points"),cells:t}]};var fe={transamerica:li,"first-journey":Ga};var mi=({take_back:e,seats:t})=>JSON.stringify([e,t.map(s=>s.wants_to_cancel)]),ns=class{plan={status:"none",steps:[]};isSending=!1;listeners=[];secrets=null;guidance=null;hintAwaitedAt=null;#t=0;constructor(t,s,n,r){this.game=t,this.events=s,this.signal=n,this.drafts=r,this.where={game_id:t.id}}get mySeat(){return this.game.you===null?null:this.game.seats[this.game.you]}get isPlaying(){return this.game.status==="running"&&this.mySeat?.status==="playing"}get hasCompany(){let t=this.game.seats.filter(({seat:s})=>s!==this.game.you);return this.mySeat!==null&&t.some(({username:s,bot_level:n})=>s||!n)}get isMyTurn(){return this.game.legal_actions.length>0}get isBusy(){return this.isSending||this.#t!==0}get plannedSteps(){return this.plan.status==="active"?this.plan.steps:[]}get staged(){let t=this.drafts.get("turn");return t?.version===this.game.version?t.staged:void 0}set staged(t){this.drafts.set("turn",t&&{version:this.game.version,staged:t})}accept(t){if(t.last_event_seq<this.game.last_event_seq)return;let s=t.version!==this.game.version||t.status!==this.game.status,n=mi(t)!==mi(this.game);this.game=t,s&&(this.staged=void 0),(s||n)&&this.settle(),E()}settle(){clearTimeout(this.#t),this.#t=setTimeout(()=>{this.#t=0,E()},450)}async sendTurn(t){}async setPlan(t){}};var Hl=1100,Eo=class extends ns{#t=-1;constructor(t,s,n,r){super(Fl(t),[],r,new Map),this.positions=t.positions,this.lesson=s,this.guidance="";do this.#s();while(!this.game.result&&(this.step<n||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:t})=>t.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(t){let s=n=>JSON.stringify([this.lesson.targetsOf(n),n.map(r=>"tickets"in r?r:r.type)]);if(s(t)!==s(this.taught))return this.staged=void 0,z(o("That is allowed in a real game. For now, do as the guide says."));this.#s(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await Ct(Hl),this.signal.aborted)return;this.#s()}}#s(){let{taught:t,events:s,secrets:n=null,...r}=this.positions[++this.#t],a=this.#t+1,i=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let c of s)this.events.push({...c,seq:this.events.length+1,version:a,by:i});this.secrets=n,this.accept({...this.game,...r,version:a,last_event_seq:this.events.length,status:r.result?"finished":"running",legal_actions:t})}};function Fl({options:e}){let t=[null,"easy"].map((n,r)=>({seat:r,bot_level:n,status:"playing",last_turn_seq:0}));return{title:e.title,options:e,seats:t,you:0,last_event_seq:0,annulled_reason:null}}async function di({params:{title:e},query:t,signal:s}){if(!Object.hasOwn(fe,e))return At(404);let n=fe[e],{lesson:r}=n,[a,i,c]=await Promise.all([Y(),Ns(`recordings/${e}.json`),g("GET /v1/titles/{title}/maps/{map}",{title:e,map:r.map}),Xs({title:e,key:r.map})]);if(!i)throw Ps();let m=a.find(x=>x.key===e),d=new Eo(i,r,Number(t.get("step")),s),[u,p]=[n.play(d,c),new ze(d,n,c)],f=t.has("step"),b=!1;function w(x){let _=(f?r.targetsOf(d.taught):[]).flatMap(O=>x.targets.find(J=>J.id===O)??[]).find(({chosen:O})=>!O);return{...x,targets:_?[_]:[],choose:O=>{b=!O&&!!_,O&&x.choose?.(O)},beacon:_&&I(_)}}function y(x,P){if(!d.isMyTurn)return o("Now it is the bot's turn. Watch the board.");if(b&&!x)return o("Tap inside the blue ring.");let[ot,_]=r.steps[d.step];return x&&P?_??ot:ot}let S=()=>l`
    <h2>${o("Learn by playing")}</h2>
    <p class="guide">${r.welcome}</p>
    <div class="actions">
      ${v(o("Start"),()=>f=!0,{kind:"primary push"})}
    </div>
  `,T=()=>l`
    <section class="ending won">
      <h2 role="status">${M("trophy")}${o("You won")}</h2>
    </section>
    <p class="guide">${r.farewell}</p>
    ${u.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${e}">${o("Rules")}</a>
      ${v(o("Play a real game"),()=>gs(m,"easy"),{kind:"primary push",disabled:d.isBusy})}
    </div>
  `;function W(){let{game:x,step:P}=d,ot=w(u.scene(p.news)),_=!ot.beacon;d.guidance=y(_,r.targetsOf(d.taught).length>0),f&&!s.aborted&&location.search!==`?step=${P}`&&history.replaceState(history.state,"",`?step=${P}`);let B=r.steps.length,O=l`<small class="progress"
      >${o("{number} of {total}",{number:Math.min(P+1,B),total:B})}</small
    >`;return l`
      <div class="table lesson ${_?"ready":""} ${x.result?"over":""}">
        ${qe("/",o("Leave the lesson"),se(m),"",O)}
        ${Ze(x,x.state,x.waiting_on,n)} ${p.view()} ${Ue(ot)}
        <section class="dock" aria-label=${o("Your move")}>
          ${x.result?T():f?u.dock():S()}
        </section>
        ${u.overlay?.()}
      </div>
    `}return{title:o("Learn {title}",{title:m.name}),fullScreen:!0,view:W}}var Po=({status:e,state:t})=>e==="cancelled"&&!t;function rs({cancel_reason:e,creator_id:t,seats:s}){if(e==="expired")return o("Not filled in time");let n=e==="declined",r=s.find(i=>n?i.status==="declined":i.account_id===t);if(!r?.username||!(n||e==="called_off"))return o("Cancelled");if(r.account_id===k()?.id)return n?o("You declined"):o("You called it off");let a=r.username;return n?o("{name} declined",{name:a}):o("{name} called it off",{name:a})}var Ss=e=>e.creator_id===k()?.id,Ae=({seats:e})=>e.flatMap(({status:t,username:s})=>t==="invited"&&s?s:[]),ge=({seats:e})=>e.filter(({status:t})=>t==="open").length;function Co(e){let t=re(e.clock);return Ae(e).length+ge(e)>1?o("The game and its clock start when the last seat is taken: {clock}.",{clock:t}):o("The game and its clock start as soon as you sit down: {clock}.",{clock:t})}var No=({id:e})=>g("POST /v1/games/{game_id}/join",{game_id:e}),Lo=({id:e})=>g("POST /v1/games/{game_id}/leave",{game_id:e});var Ro=e=>e.legal_actions.length>0;function as(e){if(e.status==="open")return Ul(e);let t=gt(e.updated_at);if(Po(e))return{text:rs(e),time:t};let s=e.you===null?null:e.seats[e.you];return s?.status==="resigned"&&!e.annulled?{text:o("You resigned"),time:t}:s?.status==="forfeited"&&!e.annulled?{text:o("You forfeited on time"),time:t}:e.status!=="running"?{text:Je(e),time:t}:s?ql(e,s):{text:o("In play"),time:t}}function Ul(e){if(de(e))return{text:o("You are invited"),time:gt(e.created_at),needsMe:!0};let t=ge(e);return{text:t?$("{count} seat free","{count} seats free",t):o("Waiting for {names}",{names:H(Ae(e))}),time:o("Clock: {time}",{time:$e(e.clock.bank_seconds)})}}function ql(e,t){let s=e.waiting_on.filter(a=>a!==t.seat),n=Kl(e,Ro(e)?t:e.seats[s[0]]),r=Vl(e,t);return r?{text:r,time:n,needsMe:!0}:s.length?{text:o("Waiting for {names}",{names:Wt(e,s)}),time:n}:{text:e.waiting_on.length?o("Your time ran out"):o("Being scored"),time:n}}function Vl(e,t){return e.take_back&&!e.take_back.agreed.includes(t.seat)?o("Allow a take-back?"):Ro(e)?o("Your turn"):!t.wants_to_cancel&&e.seats.some(n=>n.wants_to_cancel)?o("Agree to cancel?"):null}function Kl(e,t){return t&&Ke(t)?t.account_id===k()?.id?o("You are on vacation"):o("On vacation"):t?.deadline?ds(t.deadline):gt(e.updated_at)}var te=(e,t,s)=>D(e,n=>Zl(n,t),s);function Zl(e,t){let{text:s,time:n,needsMe:r}=as(e);return l`
    <a class="row game-row" href="/games/${e.id}">
      ${jt(e.title,"thumbnail")}
      <span class="lines">
        ${K(l`${oe(t,e.title)}
          ${e.ladder_id?l`<span class="pill">${o("Ladder")}</span>`:h}`,Jl(e))}
        <span class="standing">
          ${r?l`<span class="pill bright">${s}</span>`:l`<span>${s}</span>`}
          <small>${n}</small>
        </span>
      </span>
    </a>
  `}function Jl(e){let t=no(e);return t?e.seats.some(n=>n.account_id&&n.account_id===k()?.id)?o("with {names}",{names:t}):t:e.status==="open"?o("Nobody else yet"):o("Nobody else")}async function ui({signal:e}){let[t,s]=await Promise.all([Y(),k()?zl(e):null]);return s?.current.length||s?.past.items.length||s?.calls.length?{title:o("My games"),view:()=>Xl(t,s)}:{title:o("Play"),view:()=>Ql(t)}}async function zl(e){await X.whenKnown(),X.whenAnyComes(et,e);let[t,s,n]=await Promise.all([C("GET /v1/games",{stage:"current"}),lt("GET /v1/games",{stage:"past",limit:5}),Ir()]),r=({seats:d,you:u})=>d[u??-1].deadline??"9",a=t.filter(Ro);a.sort((d,u)=>r(d).localeCompare(r(u)));let i=t.filter(d=>as(d).needsMe),c=t.filter(({status:d})=>d==="running"),m=[...new Set([...a,...i,...c,...t])];return{myTurn:a,current:m,past:s,calls:n}}function Ql(e){let t=V("You need no account to play. Have one? <link>Sign in</link>.",{link:s=>l`<a href="/sign-in">${s}</a>`});return l`
    <header class="hero">
      <h1>${o("All aboard")}</h1>
      <p>
        ${o("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${$n(e,[])} ${k()?h:l`<p class="centred faint">${t}</p>`}
  `}var Xl=(e,{myTurn:t,current:s,past:n,calls:r})=>l`
  <header class="heading">
    <h1>${o("My games")}</h1>
    <a class="button ${t.length?"":"primary"}" href="/new"
      >${M("plus")}${o("New game")}</a
    >
  </header>
  ${t.length?tm(t):h} ${Mr(r)}
  ${te(s,e,o("You have no game on. Start one below."))}
  ${k()?.guest?l`<p class="note">
          <span>${o("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${ct("/sign-up")}>${o("Sign up to play anywhere")}</a>
        </p>`:h}
  ${n.items.length?l`<h2>${o("Past games")}</h2>
          ${te(n.items,e,"")}${ft(n)}`:h}
  <h2>${o("Start a game")}</h2>
  ${$n(e,[...s,...n.items])}
`,tm=e=>l`
  <a class="button primary first-turn" href="/games/${e[0].id}">
    <span class="lines">
      <b>${$("Take your turn","Take your turns",e.length)}</b>
      <span>${$("{count} game waits for you","{count} games wait for you",e.length)}</span>
    </span>
    ${M("chevron-right")}
  </a>
`;var hi={cancel_declined:o("An offer to cancel was declined."),challenged:o("You were challenged to this game."),forfeited:o("A player forfeited on time."),message_sent:o("A message was sent in the chat."),paired:o("The ladder started this game."),plan_stopped:o("Your plan was stopped."),resigned:o("A player resigned."),round_scored:o("A round was scored."),take_back_declined:o("A take-back was declined."),timed_out:o("Your time ran out, so a bot took your turn."),rival_timed_out:o("A player's time ran out, so a bot took their turn."),turns_taken_back:o("A turn was taken back."),vacation_spent:o("A day of vacation saved you from a time-out.")};function pi(e,t){let s=[...new Set(e.map(({type:i})=>i))],n=t.seats[t.you??-1],r=t.status==="running"&&n?.status==="playing",a=$("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",t.time_outs_to_forfeit-(n?.time_outs??0));return s.flatMap(i=>[hi[i],i==="timed_out"&&r&&a]).filter(Boolean).join(" ")}function fi({type:e},t){let s=t?.you?.status,n=s==="active"||s==="paused";if(s==="invited")return o("You are invited to this ladder");switch(e){case"ladder_invited":return n?o("You have joined this ladder"):o("An invitation is closed");case"ladder_removed":return n?o("You are back in this ladder"):o("You were removed from this ladder");case"membership_paused":return s==="paused"?o("You are paused in this ladder"):o("Your pause has ended");case"ladder_closed":return o("This ladder was closed");case"ladder_handed_over":return o("This ladder was handed to you");case"season_closed":return o("A season has closed");default:return o("There is news")}}var jn={challenged:o("You have been challenged."),deadline_near:o("Your time is running out."),invited:o("You are invited to a game."),ladder_invited:o("You are invited to a ladder."),paired:o("A ladder game has started."),take_back_asked:o("A player asks to take back their turn."),timed_out:hi.timed_out,vacation_ended:o("Your vacation has ended, and a game waits for you.")};var em=40,gi=100,yi=0;async function wi({signal:e,isReload:t}){if(!k())return At(401);await X.whenKnown(),X.whenAnyComes(et,e);let[s,n,r]=await Promise.all([g("GET /v1/me/overview",{}),Y(),C("GET /v1/ladders",{mine:!0})]),a=Number(s.last_notification_id);t||(yi=a-s.unread_notifications);let i=String(Math.max(0,a-nn)),{items:c}=await g("GET /v1/me/notifications",{after:i,limit:nn}),m=sm(c),d=await om(m);!e.aborted&&c.some(({read:p})=>!p)&&X.markRead(m[0].latest.id);function u(p){let[f,b]=[d.get(p.game_id??""),p.ladder_name];if(f){let{text:S,needsMe:T}=as(f);return{heading:S,subject:nm(f,n,b),page:Ce(p),needsMe:T}}if(p.game_id)return{heading:o("You gave up your seat"),subject:o("A private table")};if(p.type==="server_restored")return{heading:o("The server was restored"),subject:o("Recent turns may be lost")};let w=r.find(({id:S})=>S===p.ladder_id),y=w||p.type!=="ladder_closed"?Ce(p):void 0;return{heading:fi(p,w),subject:b??"",page:y}}return{title:o("Inbox"),view:()=>l`
      <header class="heading">
        <h1>${o("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${o("Notifications")}</a>
      </header>
      ${D(m,p=>rm(p,u(p.latest),d.get(p.latest.game_id??"")),o("Nothing yet. Turns, invitations and results will show here."))}
    `}}function sm(e){let t=new Map;for(let s of e.toReversed()){let n=Ce(s),r=t.get(n)??{id:n,latest:s,fresh:[]};Number(s.id)>yi&&r.fresh.unshift(s),t.set(n,r)}return[...t.values()].filter(({fresh:s},n)=>s.length||n<em)}async function om(e){let t=e.flatMap(({latest:r})=>r.game_id??[]),s=[];for(;t.length;){let r=t.splice(0,gi).join();s.push(g("GET /v1/games",{ids:r,limit:gi}))}let n=(await Promise.all(s)).flatMap(({items:r})=>r);return new Map(n.map(r=>[r.id,r]))}function nm(e,t,s){let[n,r]=[oe(t,e.title),no(e)];return s?o("{title} with {names}, in {ladder}",{title:n,names:r,ladder:s}):r?o("{title} with {names}",{title:n,names:r}):n}function rm({latest:e,fresh:t},{heading:s,subject:n,page:r,needsMe:a},i){let c=i?pi(t.length?t:[e],i):"",m=l`
    <span class="lines">
      <b class=${a?"call":h}>${s}</b>
      <small>${n}</small>
      ${c?l`<small class="told">${c}</small>`:h}
    </span>
    <span class="lines end">
      ${t.length?l`<span class="pill bright">${o("New")}</span>`:h}
      <small>${gt(e.at)}</small>
    </span>
  `;return r?l`<a class="row" href=${r}>${m}</a>`:l`<div class="row">${m}</div>`}var Gn=e=>e.holds.map(t=>l`<p class="note"><span>${am(t,e)}</span></p>`);function am({reason:e,until:t},{season:s,table_size:n,member_count:r,you:a}){let i={when:t?Ye(t):"",number:s?.number??0};switch(e){case"ladder_paused":return o("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return o("Season {number} is nearly over, so no new game starts until it closes on {when}.",i);case"season_closing":return o("Season {number} is closing. Its last games are being scored.",i);case"too_few_members":return $("A game needs {count} more member.","A game needs {count} more members.",n-r);case"you_are_paused":return o("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return V("You are on <link>vacation</link>, so you get no new game until {when}.",{...i,link:c=>l`<a href="/settings/vacation">${c}</a>`});case"resting":return o("You resigned too many games before your opponent had moved, so you get no new one until {when}.",i);case"enough_games":return $("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",a?.running_games??0);default:return o("No new game starts for now.")}}var $i=(e,t)=>l`
  <section class="card" aria-label=${o("Your membership")}>
    ${e.you&&je(e.you)?lm(e,e.you,t):[im(e),Gn(e)]}
  </section>
`;function im(e){let{id:t,you:s,access:n}=e,r=s?.status==="invited",a=n==="open"&&s?.status!=="removed";if(!r&&!a&&!Vt(e))return cm(e);let i={ladder_id:t},c=()=>g("POST /v1/ladders/{ladder_id}/join",i,{}),m=()=>g("POST /v1/ladders/{ladder_id}/leave",{...i,if_status:"invited"});return k()?.guest??!0?l`
      <p>${o("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${ct("/sign-up")}>${o("Sign up to join")}</a>
        <a class="button" href=${ct("/sign-in")}>${o("Sign in")}</a>
      </div>
    `:l`
    <p>${r?o("You are invited to this ladder."):o("You are not in this ladder.")}</p>
    <div class="actions">
      ${tt(o("Join the ladder"),c,{kind:"primary"})}
      ${r?tt(o("Decline"),m):h}
    </div>
  `}function cm({organiser_username:e,you:t}){let s=k(),n=e?l`<a href=${Yt(e)}><bdi>${e}</bdi></a>`:o("the organiser");if(s&&!s.guest){let r=l`<b><bdi>${s.username}</bdi></b>`;return l`<p>
      ${t?.status==="removed"?o("The organiser has removed you from this ladder."):h}
      ${V("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:n,username:r})}
    </p>`}return l`
    <p>
      ${V("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:n})}
    </p>
    <div class="actions">
      <a class="button" href=${ct("/sign-up")}>${o("Sign up")}</a>
      <a class="button" href=${ct("/sign-in")}>${o("Sign in")}</a>
    </div>
  `}function lm(e,t,s){let{id:n,format:r,holds:a}=e,i={ladder_id:n,if_status:t.status},c=f=>g("POST /v1/ladders/{ladder_id}/join",i,f),m=t.status==="paused",d=st(o("Games at once"),"max_games",{type:"number",value:t.max_games,min:1,max:Er}),u=G(f=>c({max_games:f.number("max_games")})),p=l`<b>${t.rating}</b>`;return l`
    <p>
      ${t.provisional?V("Your rating is {rating}, a guess until you have played ten games.",{rating:p}):V("Your rating is {rating}.",{rating:p})}
      ${a.length?h:mm(r,s)}
    </p>
    ${Gn(e)}
    ${r==="rated"&&!m?R(d,o("Set"),u,{kind:"inline",button:""}):h}
    <div class="actions">
      ${m?tt(o("Come back"),()=>c({}),{kind:"primary"}):dm(e)}
      ${um(e)}
    </div>
  `}function mm(e,t){return e==="rated"?o("You get a game as soon as there is a new opponent, which can take until another game ends."):t?o("You are in first place, so the challenges come to you."):o("Challenge a member above you to climb.")}function dm({id:e,format:t}){let s=G(()=>g("POST /v1/ladders/{ladder_id}/pause",{ladder_id:e})),n={title:o("Pause, and give up a place?"),text:o("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:o("Pause")};return v(o("Pause"),t==="rated"?s:()=>j(n,s))}function um(e){let t=G(()=>g("POST /v1/ladders/{ladder_id}/leave",{ladder_id:e.id})),s=[o("Your running games go on, and your rating is kept."),e.format!=="rated"&&o("If you return, you start last."),e.access!=="open"&&!Vt(e)&&o("You will need a new invitation to return.")],n={title:o("Leave this ladder?"),text:s.filter(Boolean).join(" "),yes:o("Leave")};return v(o("Leave"),()=>j(n,t),{kind:"quiet"})}var hm=2e3,Wn=({holds:e})=>e.some(({reason:t})=>t==="season_closing");function Bo(e,t){Wn(e)&&setTimeout(()=>t.aborted||et(),hm)}var Hn=({number:e})=>o("Season {number}",{number:e}),pm=({min_games:e})=>e?$("A final place takes {count} game in the season.","A final place takes {count} games in the season.",e):o("Every member gets a final place.");function Fn(e,t){let{number:s,status:n,started_at:r,closes_at:a}=t,i=n==="closed"?o("It ran from {start} to {end}.",{start:F(r),end:F(a)}):Wn(e)?o("Season {number} is closing.",{number:s}):o("Season {number} closes on {when}.",{number:s,when:Ye(a)});return l`<p class="faint">${i} ${pm(t)}</p>`}function Un(e,{number:t}){let s={ladder_id:e.id,season:t},n=()=>De(ee("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",s),`season-${t}.csv`),r=o("Final table of season {number} (CSV)",{number:t});return Vt(e)?v(o("CSV"),n,{kind:"small",icon:"download",label:r}):h}function vi({id:e},t,s){let n=r=>l`<a
      href="/ladders/${e}${r?`?season=${r.number}`:""}"
      aria-current=${r===s?"page":h}
      >${r?Hn(r):o("Now")}</a
    >`;return t.length?l`<nav class="tabs" aria-label=${o("Seasons")}>${[void 0,...t].map(n)}</nav>`:h}function bi(e,t){let{season:s}=e,n=t.filter(({status:a})=>a==="closed"),r=a=>l`
    <div class="row">
      <a class="lines" href="/ladders/${e.id}?season=${a.number}">
        ${K(o("Season {number}: final table",{number:a.number}),o("Closed on {date}",{date:F(a.closes_at)}))}
      </a>
      ${Un(e,a)}
    </div>
  `;return!s&&!n.length?h:l`
    <section class="card" aria-label=${o("Seasons")}>
      <h2>${o("Seasons")}</h2>
      ${s?Fn(e,s):l`<p class="faint">${o("No season is running.")}</p>`}
      ${s&&!Wn(e)?l`<div class="actions">${fm(e,s)}</div>`:h}
      ${n.length?D(n,r,""):h}
    </section>
  `}function fm({id:e,seasons:t},{number:s}){let n={title:o("Close season {number} now?",{number:s}),text:[o("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),t?o("The next season begins at once, with the same ratings and places."):o("No other season follows.")].join(" "),yes:o("Close the season")},r=()=>g("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:e,season:s});return v(o("Close the season"),()=>j(n,G(r)))}var Yo=(e,t)=>D(e,s=>l`
      <div class="row">
        <a class="lines" href="/games/${s.game_id}">
          ${s.players.toSorted((n,r)=>n.rank-r.rank).map(n=>ym(n,s))}
          <small>${[gt(s.finished_at),gm(s)].filter(Boolean).join(" · ")}</small>
        </a>
        ${s.annulled?h:t?.(s)}
      </div>
    `,o("No game has finished yet."));function gm({annulled:e,annulled_reason:t,reason:s}){return e?o("Annulled: {reason}",{reason:t??""}):s==="cancelled"?o("Cancelled, so only leaving counts"):""}function ym({rank:e,username:t,status:s,rating_before:n,rating_after:r},{annulled:a,reason:i}){let c=r===null||n===null?null:r-n;return l`<span>
    ${a||i==="cancelled"?"":ne(e)}
    <b><bdi>${t}</bdi></b> ${Mt({status:s})}
    ${c===null?h:qn(c)}
  </span>`}var qn=e=>l`<span class=${e<0?"lost":"gained"}
    >${e<0?"−":"+"}${Math.abs(e)}</span
  >`;var wm={already_playing:o("playing you"),rematch_too_soon:o("played you lately"),too_many_incoming:o("busy defending"),too_many_outgoing:o("finish a challenge first")};function Do(e,t,s=n=>vm(e,n)){if(!t.length)return l`<p class="empty">${o("Nobody has joined yet.")}</p>`;let n=r=>l`
    <tr class=${r.account_id===k()?.id?"mine":h}>
      <td class="number">${r.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${Es(e.id,r.username)}><bdi>${r.username}</bdi></a>
            <small>${$m(r)}</small>
          </span>
          ${s(r)}
        </span>
      </th>
      <td class="number"><b>${ie(r)}</b></td>
      <td class="number">${r.season_wins??r.wins}/${r.season_games??r.games}</td>
    </tr>
  `;return l`
    <table class="card standings" aria-label=${o("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${o("Place")}</span></th>
          <th>${o("Player")}</th>
          <th class="number">${o("Rating")}</th>
          <th class="number">${t[0].season_games===null?o("Won"):o("Won in season")}</th>
        </tr>
      </thead>
      <tbody>
        ${pt(t,r=>r.account_id,n)}
      </tbody>
    </table>
    ${t.some(r=>r.provisional)?l`<small>${o("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:h}
  `}function $m(e){return"status"in e?[e.account_id===k()?.id&&o("you"),e.bot_account&&o("a program"),e.status==="paused"&&o("paused"),e.away_until&&o("away until {date}",{date:F(e.away_until)}),wm[e.why_not?.code??""]].filter(Boolean).join(", "):e.position===null?o("too few games"):""}function vm({id:e,clock:t,allow_vacation:s},n){if(!("can_challenge"in n&&n.can_challenge))return h;let{username:r}=n,a=async()=>{let d=await g("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:e},{username:r});await q(`/games/${d.id}`)},c=n.away_until&&s&&t.bank_seconds>=kt?o("They are on vacation, so their clock stands still until they are back."):"",m={title:o("Challenge {username}?",{username:r}),text:[o("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:re(t)}),c].join(" "),yes:o("Challenge"),kind:"primary"};return v(o("Challenge"),()=>j(m,a),{kind:"small primary",label:o("Challenge {username}",{username:r})})}async function ki({params:e,query:t,signal:s}){let n={ladder_id:e.id},r=Number(t.get("season")),a=await g("GET /v1/ladders/{ladder_id}",n),i=je(a.you)&&!t.has("top")?a.you?.username:void 0,[c,m,d,u,p,f]=await Promise.all([Y(),r?lt("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...n,season:r}):lt("GET /v1/ladders/{ladder_id}/standings",{...n,around:i}),lt("GET /v1/ladders/{ladder_id}/results",{...n,limit:8}),lt("GET /v1/games",{...n,status:"running",limit:6}),a.you?C("GET /v1/games",{...n,status:"running",mine:!0}):[],C("GET /v1/ladders/{ladder_id}/seasons",n)]);X.whenAnyComes(et,s),It(s),Bo(a,s);let b=`/ladders/${a.id}`,w=f.filter(({status:P})=>P==="closed"),y=w.find(({number:P})=>P===r),S=y??a.season,T=()=>u.items.filter(({you:P})=>P===null),W=!r&&m.items.some(({position:P,account_id:ot})=>P===1&&ot===k()?.id),x=(m.items[0]?.position??1)>1;return{title:a.name,view:()=>l`
      <header class="heading">
        <div>
          <h1><bdi>${a.name}</bdi></h1>
          <p class="faint">${Gs(a,c)}</p>
        </div>
        ${Ws(a)?l`<a class="button" href="${b}/organise"
                >${M("settings")}${o("Organise")}</a
              >`:h}
      </header>
      ${a.description?l`<p class="said" dir="auto" .textContent=${a.description}></p>`:h}
      <div class="columns">
        <div class="stack">
          ${y?h:bm(a,W,p,c)}
          ${vi(a,w,y)}
          <div class="heading">
            <h2>
              ${r?o("Season {number}: final table",{number:r}):o("Standings")}
            </h2>
            ${y?Un(a,y):h}
          </div>
          ${S?Fn(a,S):h}
          ${x&&!r?l`<a href="${b}?top">${o("Show from the top")}</a>`:h}
          ${Do(a,m.items)} ${ft(m)}
        </div>
        <div class="stack">
          ${T().length?l`<h2>${o("In play")}</h2>
                  ${te(T(),c,"")}${ft(u)}`:h}
          <h2>${o("Results")}</h2>
          ${Yo(d.items)} ${ft(d)}
          <details class="card">
            <summary>${o("How this ladder works")}</summary>
            ${km(a,c)}
          </details>
        </div>
      </div>
    `}}var bm=(e,t,s,n)=>l`
  ${e.archived_at?l`<p class="note">${o("This ladder was archived on {date}. No more games start.",{date:F(e.archived_at)})}</p>`:$i(e,t)}
  ${s.length?l`<h2>${o("My games")}</h2>
          ${te(s,n,"")}`:h}
`;function km(e,t){let{season:s,organiser_username:n}=e,r=t.find(({key:a})=>a===e.title);return l`
    <p>
      ${e.format==="rated"?o("The server pairs members of about the same rating, and waits for a new opponent if one may come."):$("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",e.reach)}
      ${o("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${js([...n?[[o("Organiser"),l`<a href=${Yt(n)}><bdi>${n}</bdi></a>`]]:[],...s?[[Hn(s),o("Closes on {date}",{date:F(s.closes_at)})]]:[],[o("Clock"),re(e.clock)],[o("Vacation stops clocks"),e.allow_vacation?o("Yes"):o("No")],[o("Take-backs"),e.allow_take_backs?o("If the others agree"):o("No")],...r?Rs(r,e.options):[]])}
  `}var _i=100,_m=250,jo="",xi=0;async function Ti({query:e,isReload:t}){let s=(e.get("search")??"").slice(0,_i);t||(jo=s);let n={order:"active",search:s||void 0},[r,a,i]=await Promise.all([Y(),lt("GET /v1/ladders",n),k()?C("GET /v1/ladders",{...n,mine:!0}):[]]),c=u=>l`
    <a class="row" href="/ladders/${u.id}">
      ${jt(u.title,"thumbnail")}
      ${K(l`<bdi>${u.name}</bdi>`,`${Gs(u,r)} · ${Tm(u)}`)}
      ${Sm(u)}
    </a>
  `,m=()=>a.items.filter(({id:u})=>!i.some(p=>p.id===u)),d=!!s&&!i.length&&!a.items.length;return{title:o("Ladders"),view:()=>l`
      <header class="heading">
        <h1>${o("Ladders")}</h1>
        <a class="button primary" href="/ladders/new">${M("plus")}${o("New ladder")}</a>
      </header>
      <p class="faint">${o("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${o("Search by name")}
          placeholder=${o("Search by name")}
          maxlength=${_i}
          .value=${Pe(jo)}
          @input=${xm}
        />
        <div role="status">
          ${d?l`<p class="empty">${o("No ladder has “{search}” in its name.",{search:s})}</p>`:h}
        </div>
      </div>
      ${i.length?l`<h2>${o("Mine")}</h2>
              ${D(i,c,"")}`:h}
      ${i.length&&m().length?l`<h2>${o("Others")}</h2>`:h}
      ${m().length?D(m(),c,""):h} ${ft(a)}
    `}}function xm({target:e}){jo=e.value,clearTimeout(xi),xi=setTimeout(()=>{if(!e.isConnected)return;let t=jo.trim();history.replaceState(history.state,"",t?`?${new URLSearchParams({search:t})}`:location.pathname),et()},_m)}function Tm({last_game_on:e}){if(!e)return o("no games yet");let t=Math.floor(-Be(e)/kt);return t<2?o("new games lately"):$("no new game for {count} day","no new game for {count} days",t)}function Sm(e){let{you:t}=e;return t?.status==="invited"?l`<span class="pill bright">${o("Invited")}</span>`:t&&je(t)?l`<b>${ie(t)}</b>`:Vt(e)?l`<span class="pill">${o("Organiser")}</span>`:h}var Om=1e3,dt={width:420,height:220,left:40,right:12,top:12,bottom:26},Am=60,Im=50;async function Si({params:{id:e,username:t}}){let[s,n]=await Promise.all([g("GET /v1/ladders/{ladder_id}",{ladder_id:e}),C("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:e,username:t},1e3)]),r=[Om,...n.map(c=>c.rating)],a=n.map((c,m)=>({...c,change:c.rating-r[m]})),i=c=>l`
    <a class="row" href="/games/${c.game_id}">
      ${K(o("{place} place",{place:ne(c.rank)}),F(c.at))}
      ${qn(c.change)}<b>${ie(c)}</b>
    </a>
  `;return{title:o("{username} in {ladder}",{username:t,ladder:s.name}),view:()=>l`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${t}</bdi></h1>
            <p class="faint">
              ${V("in {ladder}",{ladder:l`<a href="/ladders/${e}"><bdi>${s.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${Yt(t)}>${o("Profile")}</a>
        </header>
        ${n.length?l`<div class="card">${Mm(r)}</div>`:h}
        ${D(a.slice(-Im).toReversed(),i,o("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function Mm(e){let t=e.length-1,[s,n]=[Math.min(...e),Math.max(...e)],r=[10,25,50,100,250].find(w=>n-s<=4*w)??500,[a,i]=[Math.floor(s/r)*r,(Math.floor(n/r)+1)*r],[c,m]=[dt.height-dt.bottom,dt.width-dt.right],d=w=>dt.left+w/t*(m-dt.left),u=w=>c-(w-a)/(i-a)*(c-dt.top),p=Array.from({length:(i-a)/r+1},(w,y)=>a+y*r),f=e.map((w,y)=>`${d(y)},${u(w)}`).join(" "),b=$("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",t,{first:String(e[0]),last:String(e[t]),best:String(n)});return l`
    <svg
      class="chart"
      viewBox="0 0 ${dt.width} ${dt.height}"
      role="img"
      aria-label=${b}
    >
      ${p.map(w=>A`
          <path class="level" d="M${dt.left} ${u(w)}H${m}" />
          <text x=${dt.left-6} y=${u(w)+4} text-anchor="end">${w}</text>
        `)}
      <polygon points="${dt.left},${c} ${f} ${m},${c}" />
      <polyline points=${f} />
      ${t>Am?null:e.map((w,y)=>A`<circle cx=${d(y)} cy=${u(w)} r="3.5" />`)}
      <text x=${dt.left} y=${dt.height-6}>${o("Joined")}</text>
      <text x=${m} y=${dt.height-6} text-anchor="end">
        ${$("After {count} game","After {count} games",t)}
      </text>
    </svg>
  `}var Em=250,Pm=16,Go=new Set;async function Wo(e){let t=await C("GET /v1/me/channels",{}),s=async n=>({...n,latest:(await Oi(n,1))[0]});return Promise.all(t.filter(({ladder_id:n})=>n===e).map(s))}var Oi=async({id:e},t)=>(await g("GET /v1/me/channels/{channel_id}/deliveries",{channel_id:e,limit:t})).items;function Os(e,t=!1){let s=!Go.has(e.id)&&!!Ai(e),n=Cm(e,t);return l`<span role="status" class=${s?"lost":h}>${n}</span>`}var Ai=({latest:e,last_error:t})=>e?e.error:t;function Cm(e,t){let{id:s,kind:n,latest:r}=e,a=Ai(e);if(Go.has(s))return o("Sending a test…");if(!r)return a?o("The last message failed. {why}",{why:a}):"";let i={when:gt(r.at),why:a??""},c=r.type==="test";return a?c?o("A test failed {when}. {why}",i):o("The last message failed {when}. {why}",i):t?o("The last mail was kept for the host {when}, and not sent.",i):c?n==="email"?o("The mail server took a test {when}. Look for it in your mailbox.",i):n==="webhook"?o("A test arrived {when}.",i):o("The push service took a test {when}. If none showed, check this device's settings.",i):o("The last message was sent {when}.",i)}function Ho(e,t=""){let s=G(async()=>{let{message_id:r}=await g("POST /v1/me/channels/{channel_id}/test",{channel_id:e.id});await Nm(e,r)||z(o("The server has yet to send the test. Its outcome will show beside the Test button."))}),n=()=>(Go.add(e.id),s().finally(()=>Go.delete(e.id)));return v(o("Test"),n,{kind:t})}async function Nm(e,t){for(let s=1;s<=Pm;s++)if(await Ct(s*Em),(await Oi(e,10)).some(({message_id:n})=>n===t))return!0;return!1}function Fo(e,t){let s=e.filter(({kind:r})=>r==="webhook"),n=G(async r=>{let a=r.text("url");await Lm(a,t);let i=await g("POST /v1/me/channels",{},{kind:"webhook",url:a,ladder_id:t??void 0});r.clear(),i.format==="standard"&&i.secret&&Ds(o("The webhook's signing secret"),i.secret)});return l`
    ${s.length?D(s,Rm,""):h}
    ${R(st(o("Webhook address"),"url",{type:"url"}),o("Add"),n,{kind:"inline",button:""})}
  `}async function Lm(e,t){let s=a=>Ii(a)?.href.split("#")[0]??a,n=(await C("GET /v1/me/channels",{})).some(a=>a.ladder_id===t&&!a.token_id&&s(a.url??"")===s(e)),r=o("That webhook is here already. For a new secret, remove it and add it again.");if(n)throw new nt({status:409,detail:r})}function Rm(e){let t={channel_id:e.id},s=Ii(e.url??"")?.host??e.url?.split("/")[2]??"",n=()=>g("PATCH /v1/me/channels/{channel_id}",t,{active:!0}),r=G(()=>g("DELETE /v1/me/channels/{channel_id}",t)),a={title:o("Remove this webhook?"),text:o("Nothing more is sent to {host}, and its address and secret are forgotten.",{host:s}),yes:o("Remove")};return l`
    <div class="row wrapping">
      ${K(s,l`${e.active?o("On."):o("Off.")} ${Os(e)}`)}
      <div class="actions">
        ${e.active?Ho(e,"small"):tt(o("Turn on"),n,{kind:"small"})}
        ${v(o("Remove"),()=>j(a,r),{kind:"small quiet"})}
      </div>
    </div>
  `}var Ii=e=>URL.canParse(e)?new URL(e):null;var Bm=["options","clock","allow_vacation","allow_take_backs"];function qo(e,t){if(e.archived_at){let n=r=>Mi(e,Uo(hs(r),e));return R(us(e),o("Save settings"),n)}let s=l`
    ${us(e)} ${Pr(t,e.options)} ${Fs(e)}
    ${Lr(e)}
    ${Gt(o("Paused"),"paused",{on:e.paused,hint:o("No new games. Running ones go on.")})}
  `;return R(s,o("Save settings"),async n=>{let r=Uo(Ge(t,n),e.options),a={...hs(n),...Us(n),...Rr(n,e),paused:n.isOn("paused")};await Mi(e,{...Uo(a,e),...!Vn(r)&&{options:r},...await Ym(qs(n),e)})})}var Uo=(e,t)=>Object.fromEntries(Object.entries(e).filter(([s,n])=>JSON.stringify(n)!==JSON.stringify(t[s]))),Vn=e=>Object.keys(e).length===0;async function Ym(e,{id:t,seasons:s}){if(!e)return s?{seasons:null}:{};let n=Uo(e,s??{});if(Vn(n))return{};let r=await g("GET /v1/ladders/{ladder_id}",{ladder_id:t}),a={...e,...r.seasons,...n};return{seasons:"length_seconds"in n?{...a,quiet_seconds:void 0}:a}}async function Mi(e,t){if(Vn(t))z(o("You changed nothing, so nothing was saved."));else{let s=await g("PATCH /v1/ladders/{ladder_id}",{ladder_id:e.id},t),n=[o("Saved."),Bm.some(r=>r in t)&&o("Running games keep their rules."),"seasons"in t&&Dm(e,s)];z(n.filter(Boolean).join(" "))}await et()}function Dm(e,{season:t,seasons:s}){if(!t)return"";let{number:n}=t;return e.season?s?o("Season {number} keeps its rules. The new ones apply from the next season.",{number:n}):o("Season {number} runs to its close, and no other follows it.",{number:n}):o("Season {number} has begun.",{number:n})}var Ei=(e,t)=>({title:o("Organising {name}",{name:e.name}),view:()=>l`
    <div class="narrow stack">
      ${Kn(e)}
      <p class="note">
        ${o("You are here as an admin, and what you change goes in the audit log.")}
      </p>
      <section class="card">
        <h2>${o("Settings")}</h2>
        ${qo(e,t)}
      </section>
      ${e.organiser_id?l`<div class="actions">${Zn(e)}</div>`:h}
    </div>
  `}),Kn=({id:e,name:t})=>l`
  <header>
    <h1>${o("Organise")}</h1>
    <p>
      <a href="/ladders/${e}"><bdi>${t}</bdi></a>
    </p>
  </header>
`;function Zn({id:e,archived_at:t}){let s={ladder_id:e},n={title:o("Hand the ladder over?"),text:o("The member becomes its only organiser, and its webhooks are deleted."),yes:o("Hand over"),fields:st(o("To this member"),"username")},r=async c=>{await g("POST /v1/ladders/{ladder_id}/organiser",s,{username:c.text("username")}),await q(`/ladders/${e}`)},a={title:o("Delete this ladder?"),text:o("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:o("Delete")},i=async()=>{await g("DELETE /v1/ladders/{ladder_id}",s),await q("/ladders")};return[v(o("Hand over"),()=>j(n,r)),t?h:v(o("Delete the ladder"),()=>j(a,i))]}async function Pi({params:e,signal:t}){let s={ladder_id:e.id},n=await g("GET /v1/ladders/{ladder_id}",s);if(!k())return At(401);if(!Ws(n))return At(403,o("Only its organiser can do that."));let r=(await Y()).find(({key:u})=>u===n.title);if(It(t),!Vt(n))return Ei(n,r);let[a,i,c,m,d]=await Promise.all([lt("GET /v1/ladders/{ladder_id}/standings",s),C("GET /v1/ladders/{ladder_id}/invitations",s),lt("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),Wo(n.id),C("GET /v1/ladders/{ladder_id}/seasons",s)]);return Bo(n,t),{title:o("Organising {name}",{name:n.name}),view:()=>l`
      ${Kn(n)}
      <div class="columns">
        <div class="stack">
          <section class="card" ?hidden=${n.archived_at}>
            <h2>${o("Bring players in")}</h2>
            ${jm(s,r,i,n.access)}
          </section>
          ${bi(n,d)}
          <h2>${o("Members")}</h2>
          ${Do(n,a.items,u=>Gm(s,u))}
          ${ft(a)}
          <h2>${o("Results")}</h2>
          ${Yo(c.items,u=>Wm(s,u))}
          ${ft(c)}
          <section class="card" ?hidden=${n.archived_at}>
            <h2>${o("Set a game")}</h2>
            ${Hm(s,n)}
          </section>
          <section class="card">
            <h2>${o("Post to a chat")}</h2>
            <p class="faint">
              ${o("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${Fo(m,n.id)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${o("Settings")}</h2>
            ${qo(n,r)}
          </section>
          <section class="card">
            <h2>${o("Records and handover")}</h2>
            ${Fm(s,n)}
          </section>
        </div>
      </div>
    `}}function jm(e,t,s,n){let r=G(async d=>{await g("POST /v1/ladders/{ladder_id}/invitations",e,{username:d.text("username")}),d.clear()}),a=G(d=>g("POST /v1/ladders/{ladder_id}/bots",e,{level:d.text("level")})),i=t.bot_levels.map(d=>rt(d,Ve(d))),c=({username:d})=>l`
    <div class="row">
      ${K(l`<bdi>${d}</bdi>`,o("Invited"))}
      ${tt(o("Withdraw"),()=>Ci(e,d,"invited"),{kind:"small",label:o("Withdraw the invitation of {username}",{username:d})})}
    </div>
  `,m={kind:"inline",button:""};return l`
    ${Ys(o("The ladder's link"),`${location.origin}/ladders/${e.ladder_id}`)}
    ${n==="open"?h:l`<small>${o("The link shows the ladder, but lets nobody in. Invite each player by username.")}</small>`}
    ${R(st(o("Invite a player"),"username"),o("Invite"),r,m)}
    ${s.length?D(s,c,""):h}
    ${R(Nt(o("A house bot, for when nobody else waits"),"level",i,{value:"normal"}),o("Add bot"),a,m)}
  `}var Ci=(e,t,s)=>g("DELETE /v1/ladders/{ladder_id}/members/{username}",{...e,username:t,if_status:s});function Gm(e,{username:t}){let s=o("Their running games go on. Only an invitation lets them back."),n=()=>j({title:o("Remove {username}?",{username:t}),text:s,yes:o("Remove")},G(()=>Ci(e,t)));return v(o("Remove"),n,{kind:"small quiet",label:o("Remove {username}",{username:t})})}function Wm(e,{game_id:t}){let s={title:o("Annul this result?"),text:o("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:o("Annul"),fields:st(o("Reason, which everyone sees"),"reason")},n=r=>g("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...e,game_id:t},{reason:r.text("reason")});return v(o("Annul"),()=>j(s,G(n)),{kind:"small quiet"})}function Hm(e,{table_size:t}){let s=Array.from({length:t},(a,i)=>`usernames.${i}`),n=async a=>{let i=await g("POST /v1/ladders/{ladder_id}/games",e,{usernames:s.map(a.text)});await q(`/games/${i.id}`)},r=s.map((a,i)=>st(o("Player {number}",{number:i+1}),a));return R(l`<div class="pair">${r}</div>`,o("Start the game"),n,{button:""})}function Fm(e,t){let s=(n,r)=>v(n,()=>De(ee(`GET /v1/ladders/{ladder_id}/${r}.csv`,e),`${r}.csv`),{icon:"download"});return l`
    <div class="actions">
      ${s(o("Standings (CSV)"),"standings")} ${s(o("Results (CSV)"),"results")}
      ${Zn(t)}
    </div>
  `}var Um=[rt("rated",o("Rated: the server pairs the members")),rt("challenge",o("Challenge: members pick whom to play"))];async function Ni(){let e=new Hs(await Y(),null),t="rated",s=i=>{t=i,E()},n=()=>Array.from({length:e.title.max_players-1},(i,c)=>rt(c+2,$("{count} player","{count} players",c+2))),r=()=>l`
    ${us()} ${e.titleField()}
    ${Nt(o("Format"),"format",Um,{value:t,onChange:s})}
    ${t==="rated"?Nt(o("Table size"),"table_size",n()):h}
    ${e.optionFields("ladder_presets")} ${Fs()}
  `,a=async i=>{let c={...hs(i),...Us(i),options:Ge(e.title,i),seasons:qs(i),title:e.title.key,format:t,table_size:i.number("table_size")||2},{id:m}=await g("POST /v1/ladders",{},c);await q(`/ladders/${m}`)};return{title:o("New ladder"),view:()=>l`
      <div class="narrow stack">
        <h1>${o("New ladder")}</h1>
        ${k()?.guest??!0?l`<p class="note">
                <span>${o("An organiser needs an account.")}</span>
                <a class="button small" href=${ct("/sign-up")}>${o("Sign up")}</a>
              </p>`:R(r(),o("Create ladder"),a,{kind:"card"})}
      </div>
    `}}async function Li({query:e}){let t=new Hs(await Y(),e.get("title")),s=e.get("invite"),n=[{choice:s?"invite":"open"}],r=()=>n.slice(0,t.title.max_players-1);function a(m,d){let u=d+1,p=[rt("open",o("Anyone with the link")),rt("invite",o("A player by name")),...t.title.bot_levels.map(w=>rt(w,Ve(w)))],f=w=>{m.choice=w,E()},b=()=>n=r().filter(w=>w!==m);return l`
      <div class="seat-fields">
        ${xt(u)}
        <div class="stack">
          ${Nt(o("Player {number}",{number:u+1}),`seats.${u}.kind`,p,{value:m.choice,onChange:f})}
          ${m.choice==="invite"?st(o("Their username"),`seats.${u}.username`,{value:d?null:s}):h}
        </div>
        ${r().length>=t.title.min_players?at("x",o("Remove player {number}",{number:u+1}),b):h}
      </div>
    `}async function i(m){let d=r().map(({choice:f},b)=>f==="invite"?{kind:f,username:m.text(`seats.${b+1}.username`)}:f==="open"?{kind:f}:{kind:"bot",level:f}),u={title:t.title.key,seats:[{kind:"me"},...d],options:Ge(t.title,m),clock:Nr(m),visibility:m.isOn("public")?"public":"private"};await Ft();let p=await g("POST /v1/games",{},u);await q(`/games/${p.id}`)}let c=()=>l`
    ${t.titleField()}
    <fieldset>
      <legend>${o("Your rivals")}</legend>
      ${pt(r(),m=>m,a)}
      ${r().length<t.title.max_players-1?v(o("Add a player"),()=>n=[...r(),{choice:"normal"}],{kind:"quiet",icon:"plus"}):h}
    </fieldset>
    ${t.optionFields("presets")} ${Cr()}
    ${Gt(o("Public"),"public",{on:e.has("public"),hint:o("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.")})}
  `;return{title:o("New game"),view:()=>l`
      <div class="narrow stack">
        <h1>${o("New game")}</h1>
        ${R(c(),o("Create game"),i,{kind:"card long"})}
      </div>
    `}}async function Ri({params:e}){let[t,s,n]=await Promise.all([g("GET /v1/players/{username}",{username:e.username}),Y(),k()?C("GET /v1/me/blocks",{}):[]]),{username:r,account_id:a,away_until:i}=t,c={date:F(t.created_at)},d=n.some(y=>y.account_id===a)?tt(o("Unblock"),()=>g("DELETE /v1/me/blocks/{username}",{username:r})):tt(o("Block"),()=>g("PUT /v1/me/blocks/{username}",{username:r})),u=l`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:r})}"
      >${o("Invite")}</a
    >
    ${k()?d:h}
  </div>`,p=({title:y,games:S,wins:T})=>l`
    <div class="row">
      ${jt(y,"thumbnail")}
      ${K(oe(s,y),$("Won {wins} of {count} game","Won {wins} of {count} games",S,{wins:T}))}
    </div>
  `,f=y=>l`
    <a class="row" href=${Es(y.ladder_id,r)}>
      ${K(y.ladder_name,$("{count} game","{count} games",y.games))}<b
        >${ie(y)}</b
      >
    </a>
  `,b=y=>{let S=[y.season&&o("Season {number}",{number:y.season}),oe(s,y.title),$("{count} player","{count} players",y.players),F(y.at)];return l`
      <a
        class="row"
        href="/tournaments/${y.tournament_id}${y.season?`?stage=${y.season}`:""}"
      >
        ${M("trophy")}
        ${K(l`<bdi>${y.tournament_name}</bdi>`,S.filter(Boolean).join(" · "))}
      </a>
    `},w=y=>l`
    <a class="row" href="/games/${y.game_id}">
      ${K(oe(s,y.title),F(y.created_at))}
      <span>${o("{place} of {players}",{place:ne(y.rank),players:y.seats})}</span>
    </a>
  `;return{title:r,view:()=>l`
      <header class="heading">
        <div>
          <h1><bdi>${r}</bdi></h1>
          <p class="faint">
            ${t.bot_account?o("A program, playing since {date}.",c):o("Playing since {date}.",c)}
            ${i?o("On vacation until {date}.",{date:F(i)}):""}
          </p>
        </div>
        ${a===k()?.id?h:u}
      </header>
      ${D(t.records,p,o("No finished games yet."))}
      ${t.tournament_wins.length?l`<h2>${o("Tournaments won")}</h2>
              ${D(t.tournament_wins,b,"")}`:h}
      ${t.ratings.length?l`<h2>${o("Ladders")}</h2>
              ${D(t.ratings,f,"")}`:h}
      ${t.recent_games.length?l`<h2>${o("Recent games")}</h2>
              ${D(t.recent_games,w,"")}`:h}
    `}}var Bi=e=>l`<b>${e}</b>`;async function Yi({params:e}){let t=(await Y()).find(({key:s})=>s===e.title);return!t||!(t.key in fe)?At(404):{title:o("How to play {title}",{title:t.name}),view:()=>l`
      <article class="card prose narrow">
        ${jt(t.key,"banner")}
        <h1>${t.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${t.key}">${o("Learn to play")}</a>
          ${v(o("Play a bot"),()=>gs(t))}
        </div>
        ${fe[t.key].rules()}
        <h2>${o("Taking a turn")}</h2>
        <p>
          ${o("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${V("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:Bi})}
        </p>
        <p>
          ${V("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:Bi})}
        </p>
        <p>
          ${o("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var qm=[rt("auto",o("As the device has it")),rt("light",o("Light")),rt("dark",o("Dark"))];async function Di(){let[e,t,{mail:s},{items:n}]=await Promise.all([Ne(),C("GET /v1/me/blocks",{}),Ut(),g("GET /v1/me/revocations",{})]),r=({username:a,created_at:i})=>l`
    <div class="row">
      ${K(a,o("Since {date}",{date:F(i)}))}
      ${tt(o("Unblock"),()=>g("DELETE /v1/me/blocks/{username}",{username:a}),{kind:"small",label:o("Unblock {name}",{name:a})})}
    </div>
  `;return()=>l`
    <section class="card">
      <h2><bdi>${e.username}</bdi></h2>
      ${e.guest?l`<p>${o("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:h}
      <div class="actions">
        ${e.guest?l`<a class="button primary" href=${ct("/sign-up")}>${o("Sign up")}</a>
                <a class="button" href="/sign-in">${o("Sign in")}</a>`:v(o("Sign out"),()=>fr().then(()=>q("/")))}
        <a class="button quiet" href=${Yt(e.username)}>${o("My profile")}</a>
      </div>
      ${Nt(o("Colours"),"theme",qm,{value:un(),onChange:qr})}
    </section>
    ${e.guest?h:[Vm(e,s),Km(e,n[0])]}
    <section class="card">
      <h2>${o("Blocked players")}</h2>
      ${D(t,r,o("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${Jm(e)}
  `}function Vm({email:e,email_verified:t,pending_email:s},n){let r=s??(t?null:e)??"",a=G(async u=>{await g("PUT /v1/me/email",{},{email:u.text("email")||null,password:u.exact("password")}),u.clear(),z(o("Saved."))}),i=async()=>{await g("POST /v1/me/email/resend",{}),z(n==="sent"?o("A new link is on its way."):o("The host has a new link for you."))},[c,m]=n==="sent"?[o("Open the link that was sent to {address}.",{address:r}),o("Send it again")]:[o("Ask the host for the link that confirms {address}.",{address:r}),o("Make a new link")],d=[st(o("Email address"),"email",{type:"email",value:s??e,optional:!0,autocomplete:"email"}),ae("current",o("Your password"))];return l`
    <section class="card">
      <h2>${o("Email")}</h2>
      ${n==="sent"?h:l`<p class="faint">${o("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${r&&n!=="none"?l`<p class="note">
              <span>${c}</span>
              ${v(m,i,{kind:"small"})}
            </p>`:h}
      ${R(d,o("Save address"),a,{button:""})}
    </section>
  `}function Km({username:e},t){let s=G(async r=>{await g("PUT /v1/me/password",{},{password:r.exact("password"),new_password:r.exact("new_password")}),r.clear(),z(o("Your password is changed, and your other devices are signed out."))}),n=[l`<input hidden autocomplete="username" value=${e} />`,ae("current",o("Current password")),ae("new",o("New password"),"new_password")];return l`<section class="card">
    <h2>${o("Password")}</h2>
    <p class="faint">
      ${o("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${R(n,o("Change password"),s,{button:""})}
    ${t?Zm(t):h}
  </section>`}function Zm({at:e,devices:t,personal_tokens:s,webhooks:n,email_addresses:r}){let a={[o("Devices signed out")]:t,[o("Personal tokens revoked")]:s,[o("Webhooks removed")]:n,[o("Email addresses dropped")]:r},i=Object.entries(a).filter(([,m])=>m.length),c=([m,d])=>l`<div class="row">${K(m,H(d))}</div>`;return l`<h3>${o("Last changed on {date}",{date:F(e)})}</h3>
    ${D(i,c,o("There was nothing to revoke."))}`}function Jm({guest:e}){let t={title:o("Delete your account?"),text:o("You resign your running games, and your name and messages go. Hand over any ladder that you organise first. This cannot be undone."),yes:o("Delete for good"),fields:e?void 0:ae("current")},s=async n=>{await gr(n.exact("password")||null),await q("/")};return l`
    <section class="card">
      <h2>${o("Your data")}</h2>
      <div class="actions">
        ${v(o("Download it all"),()=>De(ee("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${v(o("Delete account"),()=>j(t,s))}
      </div>
    </section>
  `}async function Gi(e){let[{mail:t,types:s},n,r]=await Promise.all([Ut(),Wo(null),Ne()]);It(e);let a=n.find(({id:f})=>f===Js()),i=n.find(({kind:f})=>f==="email"),c=t!=="sent",m={enable:Gr,on:o("Turn on push"),off:o("Turn off push")},d={enable:()=>i?zn(i,{active:!0}):g("POST /v1/me/channels",{},{kind:"email"}),on:o("Turn on email"),off:o("Turn off email"),isOnlyKept:c},u=f=>l`<a href="/settings/account">${f}</a>`,p=()=>l`
    <section class="card" aria-label=${o("By email")}>
      <h2>${o("By email")}</h2>
      ${c?l`<p class="note">${o("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:h}
      ${r.email_verified?ji(i,s,d):l`<p class="faint">
              ${V("First add and confirm an address, under <link>Account</link>.",{link:u})}
            </p>`}
    </section>
  `;return()=>l`
    <section class="card" aria-label=${o("On this device")}>
      <h2>${o("On this device")}</h2>
      ${jr()?ji(a,s,m):l`<p class="faint">
              ${o("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${t==="none"?h:p()}
    <section class="card" aria-label=${o("To a webhook")}>
      <h2>${o("To a webhook")}</h2>
      <p class="faint">${o("For Discord, Slack or a program of your own.")}</p>
      ${Fo(n,null)}
    </section>
  `}var zn=({id:e},t)=>g("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t),Jn=({types:e},t)=>e?.includes(t)??!0;function ji(e,t,{enable:s,on:n,off:r,isOnlyKept:a}){if(!e?.active)return l`
      ${a?h:l`<p class="faint">${o("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${e?.last_error?l`<p>${Os(e)}</p>`:h}
      <div class="actions">${tt(n,s,{kind:"primary"})}</div>
    `;let i=G(async m=>{await zm(e,t,m.all("types")),z(o("Saved."))}),c=Object.entries(t).map(([m,d])=>Gt(d,"types",{value:m,on:Jn(e,m)}));return l`
    <p>${o("It is on.")} ${Os(e,a)}</p>
    <div class="actions">
      ${tt(r,()=>zn(e,{active:!1}))} ${Ho(e)}
    </div>
    <details>
      <summary>${o("Choose what to hear of")}</summary>
      ${R(c,o("Save"),i,{kind:"tight"})}
    </details>
  `}async function zm(e,t,s){let n=(await C("GET /v1/me/channels",{})).find(({id:i})=>i===e.id)??e,r=Object.keys(t),a=r.filter(i=>s.includes(i)===Jn(e,i)?Jn(n,i):s.includes(i));await zn(e,{types:a.length<r.length?a:null})}var Qm=[rt(30*kt,$e(30*kt)),rt(365*kt,o("A year")),rt(0,o("Until revoked"))],Wi={public:{name:bt("scope","Watch"),hint:o("See only what is public, as a scoreboard does.")},read:{name:bt("scope","Read"),hint:o("See your games, secret cards too.")},play:{name:bt("scope","Play"),hint:o("Read, and take turns as you.")},organise:{name:bt("scope","Organise"),hint:o("Create and run your ladders.")}};async function Hi(){let[e,t]=await Promise.all([C("GET /v1/me/tokens",{}),C("GET /v1/me/devices",{})]),s=G(async i=>{let{token:c}=await g("POST /v1/me/tokens",{},{name:i.text("name"),scopes:i.all("scopes"),expires_in_seconds:i.number("expires_in_seconds")||null});i.clear(),Ds(o("Your new token"),c)}),n=Object.entries(Wi).map(([i,{name:c,hint:m}])=>Gt(c,"scopes",{value:i,on:i==="public",hint:m})),r=l`
    <div class="pair">
      ${st(o("Name"),"name")} ${Nt(o("Lasts for"),"expires_in_seconds",Qm)}
    </div>
    ${Ar(o("It may"),n)}
  `,a=i=>l`<a href="/docs" target="_blank">${i}</a>`;return()=>l`
    <section class="card" aria-label=${o("Personal tokens")}>
      <h2>${o("Personal tokens")}</h2>
      <p class="faint">
        ${V("Give a program one of these, never your password. It then uses <docs>the API</docs>.",{docs:a})}
      </p>
      ${e.length?D(e,Xm,""):h}
      ${R(r,o("Create token"),s)}
    </section>
    <section class="card" aria-label=${o("Signed-in devices")}>
      <h2>${o("Signed-in devices")}</h2>
      ${D(t,td,"")}
    </section>
  `}var Fi=({last_used_at:e})=>e?o("Used {when}",{when:gt(e)}):o("Never used");function Xm(e){let{id:t,name:s,scopes:n,expires_at:r}=e,a=[H((n??[]).map(m=>Wi[m]?.name??m)),Fi(e),r&&o("Ends on {date}",{date:F(r)})],i=()=>g("DELETE /v1/me/tokens/{token_id}",{token_id:t}),c={title:o("Revoke {name}?",{name:s}),text:o("A program that uses it stops working, and its webhooks are removed. This cannot be undone."),yes:o("Revoke")};return l`<div class="row">
    ${K(s,a.filter(Boolean).join(" · "))}
    ${v(o("Revoke"),()=>j(c,G(i)),{kind:"small",label:o("Revoke {name}",{name:s})})}
  </div>`}function td(e){let{id:t,name:s,current:n}=e,r=()=>g("DELETE /v1/me/devices/{device_id}",{device_id:t});return l`<div class="row">
    ${K(s,n?o("This one"):Fi(e))}
    ${n?h:tt(o("Sign out"),r,{kind:"small",label:o("Sign out {name}",{name:s})})}
  </div>`}var Ui=an;async function qi(e){let t=await g("GET /v1/me/vacation",{}),{away_until:s,bank_seconds:n,max_seconds:r,refill_seconds_per_day:a}=t;It(e);let i={left:$e(n),most:$e(r)},c=s?o("Away until {when}",{when:Ye(s)}):o("Going away?");return()=>l`
    <section class="card">
      <h2>${c}</h2>
      <p>
        ${o("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${s?o("After this one you have {left} left, of at most {most}.",i):o("You have {left} left, of at most {most}.",i)}
        ${$("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round(kt/a))}
        <progress value=${n/r}></progress>
      </label>
      ${ed(t)}
    </section>
  `}function ed({away_until:e,bank_seconds:t}){if(e){let r=()=>g("DELETE /v1/me/vacation",{});return l`<div class="actions">
      ${tt(o("I am back"),r,{kind:"primary"})}
    </div>`}if(t<Ui)return l`<p class="note">
      ${o("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let s=G(r=>g("PUT /v1/me/vacation",{},{seconds:r.seconds("seconds"),only_if_present:!0})),n=Or(o("Time away"),"seconds",{units:[kt,an],min:Ui,max:t,optional:!0,hint:o("Leave it empty to use all that you have. Coming back early returns the rest.")});return R(n,o("Start vacation"),s)}var Vi=[["account",o("Account"),Di],["notifications",o("Notifications"),Gi],["vacation",o("Vacation"),qi],["tokens",o("Tokens"),Hi]];async function Qn({params:{section:e="account"},signal:t}){let[,s,n]=Vi.find(([i])=>i===e)??[];if(!s||!n)return At(404);if(!k())return At(401);let r=await n(t),a=Vi.map(([i,c])=>l`<a href="/settings/${i}" aria-current=${i===e?"page":h}
        >${c}</a
      >`);return{title:s,view:()=>l`
      <div class="narrow stack">
        <h1>${o("Settings")}</h1>
        <nav class="tabs" aria-label=${o("Settings")}>${a}</nav>
        ${r()}
      </div>
    `}}var Ki=o("This server sends no mail. If you forget your password, its host can reset it.");async function Zi({query:e}){let t=async a=>{let i=!a.isOn("leave_games");await hr(a.text("username"),a.exact("password"),{bringsGames:i}),zs().catch(()=>{}),await tc(e)},s=l`<a href="/forgot-password">${o("Forgot your password?")}</a>`,n=()=>[sd(),Xn(),ae("current"),k()?.guest?Gt(o("The guest's games are not mine"),"leave_games",{hint:o("Then the guest resigns them, and is deleted.")}):h],r=V("New here? <link>Sign up</link>",{link:Qi("/sign-up")});return Vo(o("Sign in"),()=>R(n(),o("Sign in"),t,{beside:s}),r)}function sd(){let e=k();if(!e)return h;let t=e.guest?o("The games that you have played here as a guest come with you."):o("You are signed in as {name}. Signing in again signs that account out here.",{name:e.username});return l`<p class="note">${t}</p>`}async function Ji({query:e}){let{mail:t}=await Ut(),s=async a=>{await pr({username:a.text("username"),password:a.exact("password"),email:a.text("email")||null}),await tc(e)},n=()=>{let a=k();if(a&&!a.guest)return l`
        <p>
          ${o("You already have an account, and are signed in as {name}.",{name:a.username})}
        </p>
        <div class="actions">
          <a class="button primary" href=${Xi(e)}>${o("Go on")}</a>
        </div>
      `;let i=l`
      <p class="faint">
        ${o("Play on any device, and join ladders.")} ${a?o("Your games come with you."):""}
      </p>
      ${Xn()} ${ae("new")}
      ${st(o("Email (optional)"),"email",{type:"email",autocomplete:"email",optional:!0,hint:t==="sent"?o("The only way to reset a forgotten password."):Ki})}
    `;return R(i,o("Sign up"),s,{isCheckedByServer:!0})},r=V("Have an account? <link>Sign in</link>",{link:Qi("/sign-in")});return Vo(o("Sign up"),n,k()?.guest===!1?h:r)}async function zi(){let e=o("Reset your password"),t=l`<a href="/sign-in">${o("Back to signing in")}</a>`;if((await Ut()).mail!=="sent")return Vo(e,()=>l`<p>${Ki}</p>`,t);let s=!1,n=async i=>{let c=i.text("username");await g("POST /v1/password-resets",{},c.includes("@")?{email:c}:{username:c}),s=!0},r=o("If that account has a confirmed address, a link is on its way. It works for an hour.");return Vo(e,()=>s?l`<p role="status">${r}</p>`:R(Xn(o("Username or email")),o("Send a link"),n),t)}var Xn=(e=o("Username"))=>st(e,"username",{autocomplete:"username"}),Qi=e=>t=>l`<a href="${e}${location.search}">${t}</a>`,Vo=(e,t,s)=>({title:e,tellsOfSigningOut:!0,view:()=>l`
    <div class="narrow slim stack">
      <h1>${e}</h1>
      <div class="card">${t()}</div>
      <p class="centred">${s}</p>
    </div>
  `});function Xi(e){let t=e.get("next")??"";return/^\/\w[\w%/.'-]*$/.test(t)?t:"/"}var tc=e=>q(Xi(e),{replace:!0});async function ec({signal:e}){let[t,s,n]=await Promise.all([Y(),lt("GET /v1/games",{visibility:"public",status:"open",limit:50}),lt("GET /v1/games",{visibility:"public",status:"running",limit:10})]);It(e);let r=o("Nobody is waiting. Open a table, and others can join it.");return{title:o("Tables"),view:()=>l`
      <header class="heading">
        <h1>${o("Tables")}</h1>
        <a class="button primary" href="/new?public">${M("plus")}${o("Open a table")}</a>
      </header>
      ${te(s.items.filter(ge),t,r)} ${ft(s)}
      <h2>${o("Games to watch")}</h2>
      ${te(n.items,t,o("No public game is being played now."))}
      ${ft(n)}
    `}}var As=e=>async t=>(await br("tournament-pages",od))[e](t);async function od(){let e=await fetch(Cs("built/tournament-pages.js")).catch(()=>null);if(!e?.ok||!await e.blob().catch(()=>null))throw Ps();let t=e.headers.get("Cache-Control")==="no-store",s=performance.getEntriesByType("navigation")[0]?.name===location.href;return t&&!s&&await new Promise(()=>location.reload()),import("./tournament-pages.js")}var nd=300,Ko=class{constructor(t){this.live=t,this.memory=`chat.${k()?.id}.${t.game.id}`,this.readThrough=Number(ut(this.memory))}get unread(){let{messages:t,game:s}=this.live;return t.filter(({id:n,seat:r})=>+n>this.readThrough&&r!==s.you).length}view(){let{messages:t,drafts:s}=this.live,n=Number(t.at(-1)?.id??0);n>this.readThrough&&ht(this.memory,this.readThrough=n);let r=({target:i})=>s.set("chat",i.value||void 0),a=l`<input
      name="text"
      aria-label=${o("Message")}
      placeholder=${o("Say something")}
      .value=${Pe(s.get("chat")??"")}
      @input=${r}
      autocomplete="off"
      enterkeyhint="send"
      maxlength="1000"
      required
    />`;return l`
      <div class="feed" role="log" aria-label=${o("Messages")} tabindex="0">
        <div>
          ${t.length?pt(t.slice(-nd),({id:i})=>i,i=>rd(i,this.live.game.you)):l`<p class="faint">${o("Only the players see what is said here.")}</p>`}
        </div>
      </div>
      ${R(a,o("Say"),i=>this.#t(i),{kind:"inline"})}
    `}async#t(t){let s=t.text("text");s&&await g("POST /v1/games/{game_id}/messages",this.live.where,{text:s}),this.live.drafts.get("chat")===t.exact("text")&&this.live.drafts.set("chat",void 0),this.live.fetchMessages()}},rd=({seat:e,username:t,text:s,at:n},r)=>l`
  <div class="message">
    ${xt(e)}
    <p>
      <b><bdi>${e===r?o("You"):ys(t)}</bdi></b>
      <small aria-live="off">${gt(n)}</small>
    </p>
    <p class="said" dir="auto" .textContent=${s}></p>
  </div>
`;var tr="drafts.",ad=60*kt*1e3,Zo=class{#t;#e;constructor(t){this.#t=`${tr}${k()?.id}.${t}`;for(let s of Is(tr).map(n=>tr+n))Date.now()-ut(s)?.at>ad&&ht(s,null);this.#e=ut(this.#t)?.values??{}}get(t){return this.#e[t]}set(t,s){this.#e[t]=s;let n={...ut(this.#t)?.values,[t]:s},r=Object.values(n).every(a=>a===void 0);ht(this.#t,r?null:{at:Date.now(),values:n})}};var sc=300,Jo=class e extends ns{#t=[];#e=new Set;static async open(t,s){let n=new e(t,[],s,new Zo(t.id));return[n.events]=await Promise.all([oc(t.id,t.last_event_seq),n.isPlaying&&n.#n(),n.hasCompany&&n.fetchMessages(),n.#r()]),n.#i(),X.whenToldOf(t.id,n.#s,s),n.#o(Zs(t.id)).catch(zo),n}get messages(){return this.#t.filter(({id:t})=>!this.#e.has(t))}async sendTurn(t){this.isSending||(Ks(this.game.id),await this.#o(Yr(this.game.id,{version:this.game.version,actions:t})))}async setPlan(t){this.plan=await g("PUT /v1/games/{game_id}/plan",this.where,{steps:t}),this.refresh()}refresh=this.#a(async()=>{this.accept(await g("GET /v1/games/{game_id}",this.where)),this.plan.status!=="none"&&await this.#s(),await this.#r()});#s=this.#a(async()=>{this.isPlaying&&await this.#n()});fetchMessages=this.#a(async()=>{let t={...this.where,after:this.#t.at(-1)?.id};this.#t.push(...await C("GET /v1/games/{game_id}/messages",t,1e3))});async#o(t){if(t){this.isSending=!0;try{this.accept(await t)}catch(s){throw s instanceof nt&&await this.refresh(),s}finally{this.isSending=!1,E()}}}async#n(){this.plan=await g("GET /v1/games/{game_id}/plan",this.where)}async#r(){let{status:t,state:s,version:n}=this.game;if(this.secrets||!s||t==="running")return;let r={...this.where,version:n};this.secrets=(await g("GET /v1/games/{game_id}/versions/{version}",r)).secrets}#i(){wr({connect:(s,n)=>ee("GET /v1/games/{game_id}/stream",{...this.where,after:s},n),onItem:s=>{if(s.type==="game_restored")return et();this.events.push(s);for(let r of this.listeners)r(s);s.type==="message_sent"&&this.mySeat&&this.fetchMessages(),s.type==="message_removed"&&this.#e.add(s.data.message_id);let n=s.seq>this.game.last_event_seq||s.afterwards?.status!=="running";s.afterwards&&n&&this.refresh(),E()},onResume:()=>Promise.all([this.refresh(),this.#s()]),onRefusal:et},String(this.game.last_event_seq),this.signal)}#a(t){return we(()=>Dt(t,this.signal).then(E,zo))}};async function oc(e,t){let s=String(Math.max(0,t-sc)),n={game_id:e,after:s,limit:sc},{items:r}=await g("GET /v1/games/{game_id}/events",n),a=r.filter(({seq:c})=>c<=t),[i]=a;return i?.type!=="game_restored"?a:[...await oc(e,i.data.last_seq),...a]}function zo(e){if(!(e instanceof nt||e instanceof DOMException))throw e}var id=100,nc=({story:e,lines:t})=>l`
  <div class="feed" role="group" aria-label=${o("The latest moves")} tabindex="0">
    <ol class="log">
      ${e.slice(-id).map(s=>{let{seat:n,text:r,isUndone:a}=s;return l`<li
          class="${n===null?"milestone":""} ${t.includes(s)?"new":""}"
        >
          ${n===null?h:xt(n)}
          ${a?l`<s>${r}</s> <small>${o("taken back")}</small>`:l`<span>${r}</span>`}
        </li>`})}
    </ol>
  </div>
`;var Qo=(e,t,s)=>l`<a class="button" href=${e}>${M(t)}${s}</a>`;function rc(e,t,s){let{game:n}=e;return l`
    <div class="menu">
      <div class="actions">
        ${Qo(`/rules/${t.key}`,"book-open",o("Rules"))}
        ${Qo(`/learn/${t.key}`,"lightbulb",o("Learn to play"))}
        ${Qo(`/games/${n.id}/replay`,"history",o("Replay"))}
        ${n.ladder_id?Qo(`/ladders/${n.ladder_id}`,"trophy",o("Ladder")):h}
        ${e.isPlaying?[va(e,s),ld(e,s)]:h}
      </div>
      <ul class="plain">
        ${n.seats.map(r=>{let a=Tt(n,r.seat),i=r.time_outs?$("{count} time-out","{count} time-outs",r.time_outs):"";return l`<li>
            ${r.username?l`<a href=${Yt(r.username)}>${a}</a>`:a}
            <small>${Mt(r)??i}</small>
          </li>`})}
      </ul>
      ${er(n,t)}
    </div>
  `}var er=(e,t)=>js([[o("Clock"),re(e.clock)],[o("If it runs out"),cd(e.time_outs_to_forfeit)],[o("Take-backs"),e.allows_take_backs?o("Allowed, unless something hidden has been seen since"):o("Not allowed")],[o("Who can watch"),e.visibility==="public"?o("Anyone"):o("Only the players")],...Rs(t,e.options),...e.seeded?[[o("Deal"),o("May be known: chosen, or restored from a backup")]]:[]]),cd=e=>$("You forfeit","A bot plays that turn. After {count} times you forfeit",e);function ld(e,t){let s={title:o("Resign this game?"),text:e.game.seats.length>2?o("You will rank below everyone who stays. If others play on, a bot takes your seat."):o("The game ends, and you lose it."),yes:o("Resign")},n=async()=>{e.accept(await g("POST /v1/games/{game_id}/resign",e.where)),t()};return v(o("Resign"),()=>j(s,n),{icon:"flag"})}var[md,dd]=["(min-width: 900px) and (min-height: 600px)","Escape"],sr=()=>matchMedia(md).matches,Xo=class{#t=null;constructor(t,s){this.usual=t,s.addEventListener("abort",()=>Le(this.close))}open(t){this.#t=t,sr()||ms(this.close),E()}isOpen(t){return this.#t===t}close=()=>{this.#t=null,Le(this.close),E()};tab(t){let s=this.#e===t,n=s?0:t.unread?.()??0,r=n?$("{panel}, {count} unread","{panel}, {count} unread",n,{panel:t.name}):t.name,a=()=>this.isOpen(t)?this.close():this.open(t);return l`<span class="tab">
      ${at(t.icon,r,a,{pressed:s})}
      ${n?l`<span class="count" aria-hidden="true">${n}</span>`:h}
    </span>`}view(){let t=this.#e;if(!t)return h;let s=n=>n.key===dd&&this.close();return l`
      <section class="panel" aria-label=${t.name} @keydown=${s}>
        <header>
          <h2>${t.name}</h2>
          ${at("x",o("Close"),this.close)}
        </header>
        ${t.view()}
      </section>
    `}get hidesTheBoard(){return this.#t!==null&&!sr()}get#e(){return this.#t??(sr()?this.usual():null)}};async function ac(e){let t=null,s=e.game.rematch_id,n=we(async()=>{!s||!e.mySeat||(X.whenAnyComes(r,e.signal),t=await g("GET /v1/games/{game_id}",{game_id:s}),E())}),r=()=>{Dt(n,e.signal).catch(()=>{})};e.listeners.push(d=>{d.type==="rematch_offered"&&(s=d.data.game_id,r())}),await n();let a=d=>()=>d().finally(n),i=d=>q(`/games/${d.id}`),c=v(o("Rematch"),a(()=>g("POST /v1/games/{game_id}/rematch",e.where).then(i)),{kind:"primary"});function m(d){let u=l`<a class="button primary" href="/games/${d.id}"
      >${o("Go to the rematch")}</a
    >`,p=a(()=>Lo(d));if(d.status==="cancelled")return[o("The rematch is off. {reason}.",{reason:rs(d)}),c];if(d.status==="finished")return[o("The rematch has been played."),u];if(d.status==="running")return[o("The rematch has started."),u];if(!de(d))return[o("The rematch waits for {names}.",{names:H(Ae(d))}),u,v(Ss(d)?o("Call it off"):o("Decline"),p)];let f=d.seats.find(w=>w.account_id===d.creator_id)?.username??"",b=a(()=>No(d).then(i));return[`${o("{name} offers a rematch.",{name:f})} ${Co(d)}`,v(o("Accept"),b,{kind:"primary"}),v(o("Decline"),p)]}return{view(){if(!e.mySeat||e.game.status==="running"||s&&!t)return h;let[d,...u]=t?m(t):["",c];return l`
        ${d?l`<p class="note" role="status">${d}</p>`:h}
        ${Ot(d,l`<div class="actions">${u}</div>`)}
      `}}}function ic(e,t){let s=e.annulled?null:e.result,n=e.you!==null&&s?.ranks[e.you]===1,r=e.result?o("The game counts for nothing."):o("The game has no result.");return l`
    <section class="ending ${n?"won":""}" aria-label=${o("Result")}>
      <h2 role="status">${n?M("trophy"):h}${Je(e)}</h2>
      ${s?ud(e,s,t):l`<p>${r} ${ha(e)}</p>`}
    </section>
  `}function ud(e,{ranks:t,reason:s},n){let r=n.resultColumns(e,e.state),a=e.seats.toSorted((i,c)=>t[i.seat]-t[c.seat]);return l`
    <p class="faint">${ua(e,s)} ${n.resultNote?.(e,e.state)}</p>
    <table>
      <thead>
        <tr>
          <th>${o("Place")}</th>
          <th>${o("Player")}</th>
          ${r.map(({heading:i})=>l`<th class="number">${i}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${a.map(i=>l`<tr>
              <td>${ne(t[i.seat])}</td>
              <th scope="row">${Tt(e,i.seat)} <small>${Mt(i)}</small></th>
              ${r.map(({cells:c})=>l`<td class="number">${c[i.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function tn(e){let t={title:e.title,key:e.options.map},[s,n]=await Promise.all([Y(),kr(e),Xs(t)]),[r,a]=[s.find(({key:i})=>i===e.title),fe[e.title]];if(r&&a)return{title:r,client:a,map:n};throw new nt({status:400,detail:o("This game has no board here. Try reloading the page.")})}async function cc({params:{code:e},signal:t}){let[s,n]=await Promise.all([g("GET /v1/join/{code}",{code:e}).catch(hd),Y()]);if(!s)return xr(o("This link is no longer open"),o("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."));let r=n.find(({key:c})=>c===s.title),a=()=>q(`/games/${s.id}`,{replace:!0});(s.you!==null||de(s))&&!t.aborted&&a(),s.status==="open"&&It(t);let i=async()=>{await Ft(),await g("POST /v1/join/{code}",{code:e}).catch(pd),await a()};return{title:o("An invitation"),view:()=>mc(s,r,i)}}function hd(e){if(e instanceof nt&&e.status===404)return null;throw e}async function pd(e){throw await et(),e}function lc({game:e,mySeat:t},s,n){if(e.status!=="open"||!t)return mc(e,s,async()=>{await Ft(),await No(e),await q(location.pathname)});let r={date:F(e.expires_at??""),names:H(Ae(e))},a=ge(e)||de(e)?o("The game starts when every seat is taken. The table is open until {date}.",r):o("Waiting for {names} to accept. The table is open until {date}.",r),i=l`<section class="card talk">
    <h2>${o("Chat")}</h2>
    ${n.view()}
  </section>`;return cs(e,s,a,fd(e),i)}function mc(e,t,s){let n=l`<a class="button" href="/new?title=${t.key}">${o("Start another")}</a>`;if(Po(e)){let i=o("This table closed before its game began. {reason}.",{reason:rs(e)});return cs(e,t,i,is(n))}if(e.status!=="open"){let i=e.status==="running"?o("Every seat was taken, and the game has started."):o("This table's game is over."),c=l`<a class="button primary" href="/games/${e.id}">${o("See the game")}</a>`;return cs(e,t,i,is(c,n))}let r=l`<p class="faint">${Co(e)}</p>`;if(de(e)){let i=v(o("Decline"),()=>dc(e)),c=is(v(o("Accept"),s,{kind:"primary"}),i);return cs(e,t,o("A seat is kept for you."),[r,c])}if(!ge(e))return cs(e,t,o("Every seat is taken, or kept for someone."),is(n));let a=V("You will play as a guest. Or <link>sign in</link> first.",{link:i=>l`<a href=${ct("/sign-in")}>${i}</a>`});return cs(e,t,o("This table has room for you."),[r,is(v(o("Take a seat"),s,{kind:"primary"})),k()?h:l`<p class="faint">${a}</p>`])}var dc=e=>Lo(e).then(()=>q("/"));function fd(e){let t=e.join_url&&`${location.origin}/join/${e.join_url.split("/").at(-1)}`,s=Ss(e)?{title:o("Call off this table?"),text:o("It closes for everyone, and its link and invitations stop working."),yes:o("Call off")}:{title:o("Leave this table?"),text:t?o("Someone else can then take your seat."):o("If everyone here was invited by name, the table closes for all of them."),yes:o("Leave")},n=()=>navigator.share({url:t??""}).catch(()=>{}),r=Ss(e)?o("Call off the table"):o("Leave");return l`
    ${t?l`<h2>${o("Invite with this link")}</h2>
            ${Ys(o("Invitation link"),t)}`:h}
    ${is(t&&"share"in navigator?v(o("Share"),n,{kind:"primary"}):h,v(r,()=>j(s,()=>dc(e))))}
  `}var is=(...e)=>l`<div class="actions">${e}</div>`;function gd(e,{status:t}){return t==="declined"?o("Declined"):e.status!=="open"||t==="open"?"":t==="invited"?o("Invited"):o("Ready")}var cs=(e,t,s,n,r)=>l`
  <div class="narrow stack">
    <header>
      <h1>${t.name}</h1>
      <p class="faint" role="status">${s}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${o("Seats")}>
        ${e.seats.map(a=>l`<li>${Tt(e,a.seat)}<small>${gd(e,a)}</small></li>`)}
      </ul>
      ${n}
    </section>
    ${r}
    <section class="card">
      <h2>${o("At this table")}</h2>
      ${er(e,t)}
      <a href="/rules/${t.key}">${o("Read the rules")}</a>
      <a href="/learn/${t.key}">${o("New to it? Learn by playing")}</a>
    </section>
  </div>
`;var uc=(e,t)=>[yd(e),wd(e,t)],hc=(e,t)=>l`
  <div class="note compact warning">
    <span role="alert">${e}</span>${at("x",o("Dismiss"),t)}
  </div>
`;function yd({game:e}){let t=Dr(e.id);return t?hc(t,()=>Ks(e.id)):h}function wd({game:e,isPlaying:t,drafts:s},{lines:n}){let r=n.filter(({seq:m,events:d})=>d[0].type==="timed_out"&&m>(s.get("time-out-seen")??0)),a=(r.find(m=>m.seat===e.you)??r.at(-1))?.seat??-1;if(!t||e.seats[a]?.status!=="playing")return h;let i=e.time_outs_to_forfeit-e.seats[a].time_outs,c=a===e.you?$("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",i):$("{name} ran out of time, so a bot played for them. Once more, and they forfeit.","{name} ran out of time, so a bot played for them. {count} more times, and they forfeit.",i,{name:L(e,a)});return hc(c,()=>s.set("time-out-seen",r[r.length-1].seq))}async function pc({params:e,signal:t}){let[s]=await Promise.all([g("GET /v1/games/{game_id}",{game_id:e.id}),Y()]),[{title:n,client:r,map:a},i]=await Promise.all([tn(s),Jo.open(s,t)]),c=await ac(i),m=r.play(i,a),[d,u]=[new Ko(i),new ze(i,r,a)],p={name:o("Chat"),icon:"message-circle",view:()=>d.view(),unread:()=>d.unread},f={name:o("Moves"),icon:"history",view:()=>nc(u)},b={name:o("Game menu"),icon:"ellipsis-vertical",view:()=>rc(i,n,w.close)},w=new Xo(()=>i.hasCompany?p:f,t);i.listeners.push(({type:T})=>{["game_finished","game_cancelled"].includes(T)&&(w.isOpen(b)&&w.close(),w.hidesTheBoard&&z(o("The game is over.")))});let y=()=>l`
    ${ic(i.game,r)} ${m.dock()}
    <div class="actions closing">
      ${c.view()}
      <a class="button" href="/games/${i.game.id}/replay"
        >${i.game.result?o("Review"):o("Replay")}</a
      >
    </div>
  `;function S(){let{game:T}=i,W=[i.hasCompany?w.tab(p):h,w.tab(f),w.tab(b)];return l`
      <div class="table ${T.status==="running"?"":"over"}">
        ${qe("/",o("My games"),se(n),Ls(n,T),[$d(T),W])}
        <div class="banners">${$a(i)} ${uc(i,u)}</div>
        ${w.view()} ${Ze(T,T.state,T.waiting_on,r)}
        ${u.view(()=>w.open(f))} ${Ms(()=>Ue(m.scene(u.news)))}
        <section class="dock" aria-label=${o("Your move")}>
          ${T.status==="running"?m.dock():y()}
        </section>
        ${m.overlay?.()}
      </div>
    `}return{title:n.name,get fullScreen(){return i.game.state!==null},async tellsOf({type:T,game_id:W}){return T!=="invited"?!1:(await i.refresh(),W===i.game.rematch_id)},view:()=>i.game.state?S():lc(i,n,d)}}function $d(e){let t=Tn(e);if(!t.length)return h;let s=$("{count} other game waits for you","{count} other games wait for you",t.length);return l`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${t[0].id}"
      aria-label=${s}
      title=${s}
    >
      ${M("layers")}
    </a>
    <span class="count" aria-hidden="true">${t.length}</span>
  </span>`}var vd=700,bd=(e,t)=>Q(Math.round(100*e)-Math.round(100*(e-t)),1,99)/100,en=class{#t=null;constructor(t,s,n,r){this.game=t,this.signal=s,this.show=n,this.inWords=r}get isAskedFor(){return this.#t!==null}turnAt(t){return this.#e.flatMap(({seat:s,costliest:n})=>n.map(r=>({...r,seat:s}))).find(s=>s.version===t)}verdict(t){let s=this.turnAt(t);if(!s)return h;let{seat:n,played:r,better:a,win_chance:i,cost:c,trust:m}=s,d={high:o("Better"),medium:o("Probably better"),low:o("Perhaps better")}[m],u=(p,f,b,w)=>l`
      <p class=${p}>
        <b>${f}</b> <span>${this.inWords(b)}</span>
        <small>${o("{chance} to win",{chance:Bs(w)})}</small>
      </p>
    `;return l`<div class="verdict" role="status">
      ${Tt(this.game,n)} ${u("played",o("Played"),r,i-c)}
      ${u("better",d??o("Better"),a,i)}
    </div>`}view(t){let s=this.#t;if(this.game.status!=="finished")return h;if(!s){let n=async()=>{await this.ask();let[r]=this.#e.flatMap(a=>a.costliest);r&&this.show(r.version)};return v(o("Review with the coach"),n,{icon:"lightbulb"})}return s.status!=="ready"?l`<label class="waiting">
        ${o("The coach is going over the game…")} <progress value=${s.progress}></progress>
        <small
          >${o("On a busy server this can take minutes. You can leave, and ask again later.")}</small
        >
      </label>`:l`<section class="review" aria-label=${o("The costliest turns")}>
      <small>${o("The turns that lost most of the chance to win:")}</small>
      ${this.#e.map(n=>this.#s(n,t))}
    </section>`}async ask(){let t={game_id:this.game.id};for(await Ft(),this.#t=await g("POST /v1/games/{game_id}/review",t);this.#t.status==="pending";){E(),await Ct(vd),this.signal.throwIfAborted();let s=()=>g("GET /v1/games/{game_id}/review",t);this.#t=await Dt(s,this.signal)}if(this.#t.status==="ready")return E();throw this.#t=null,new nt({status:500,detail:o("The coach could not finish. Ask again.")})}get#e(){let t=({seat:s})=>+(s===this.game.you);return(this.#t?.status==="ready"?this.#t.players:[]).toSorted((s,n)=>t(n)-t(s))}#s({seat:t,costliest:s},n){let r=s.map(({version:a,cost:i,win_chance:c})=>v(o("Turn {number}: −{loss}",{number:a,loss:Sr(bd(c,i))}),()=>this.show(a),{kind:"small",pressed:a===n}));return l`<div class="actions">
      ${Tt(this.game,t)}
      ${r.length?r:l`<small>${o("The coach found nothing to improve.")}</small>`}
    </div>`}};var kd=900,_d=400;async function fc({params:e,query:t,signal:s}){let n={game_id:e.id},r=await g("GET /v1/games/{game_id}",n),a=Q(Math.trunc(Number(t.get("turn")))||1,1,r.version),i=N=>g("GET /v1/games/{game_id}/versions/{version}",{...n,version:N}),[{title:c,client:m,map:d},u,p]=await Promise.all([tn(r),C("GET /v1/games/{game_id}/events",n,1e3),i(a)]),f=new Map([[a,p]]),b=ro(r,u,m,d),[w,y]=[a,p],S=null,T=we(async()=>{let N=w;y=f.get(N)??await Dt(()=>i(N),s),f.set(N,y),E()}),W=we(async()=>{let N=`?turn=${w}${_.isAskedFor?"&review":""}`;s.aborted||history.replaceState(history.state,"",N),await Ct(_d)});function x(N){return w=Q(N,1,r.version),W(),E(),T().catch(Ht=>s.aborted||Promise.reject(Ht))}function P(N){S=null,x(N)}async function ot(){let N=S={};for(w===r.version&&(w=0);S===N&&w<r.version&&!s.aborted;)await x(w+1),await Ct(kd);S===N&&(S=null),E()}let _=new en(r,s,P,N=>m.turnInWords(d,N));t.has("review")&&k()&&_.ask().catch(zo);let B=()=>l`
    <div class="actions transport">
      ${at("chevron-left",o("Previous turn"),()=>P(w-1),{repeats:!0})}
      ${S?at("pause",bt("replay","Pause"),()=>P(w)):at("play",bt("replay","Play"),()=>{ot()})}
      ${at("chevron-right",o("Next turn"),()=>P(w+1),{repeats:!0})}
      <input
        type="range"
        aria-label=${o("Turn")}
        min="1"
        max=${r.version}
        .value=${Pe(String(w))}
        @input=${({target:N})=>P(+N.value)}
      />
      <small>${o("{number} of {total}",{number:w,total:r.version})}</small>
    </div>
  `;function O(N){let Ht=u.filter(it=>["resigned","forfeited"].includes(it.type)&&it.version>N),vt=r.seats.map(it=>Ht.some(ye=>ye.seat===it.seat)?{...it,status:"playing"}:it);return{...r,seats:vt}}function J(){let{state:N,secrets:Ht,version:vt,waiting_on:it}=y,ye=_.turnAt(vt),nr=ye?[]:b.filter(Ie=>Ie.events[0].version===vt),vc=nr.flatMap(Ie=>Ie.events.map(on=>({event:on,delay:0}))),rr={game:r,state:N,secrets:Ht,news:vc,verdict:ye},bc=l`<p class="caption" aria-live=${S?"off":"polite"}>
      ${nr.map(({text:Ie,isUndone:on})=>on?o("{turn} It was taken back later.",{turn:Ie}):Ie).join(" ")}
    </p>`;return l`
      <div class="table replay">
        ${qe(`/games/${r.id}`,o("Back to the game"),se(c),Ls(c,r),null)}
        ${Ze(O(vt),N,it,m)}
        ${Ms(()=>Ue(m.scene(d,rr)))}
        <section class="dock" aria-label=${o("Replay")}>
          ${ye?_.verdict(vt):bc}
          <div class="more">${_.view(vt)} ${m.details(d,rr)}</div>
          ${B()}
        </section>
      </div>
    `}return{title:o("Replay of {title}",{title:c.name}),fullScreen:!0,view:J}}var gc={"/":ui,"/new":Li,"/tables":ec,"/join/:code":cc,"/games/:id":pc,"/games/:id/replay":fc,"/ladders":Ti,"/ladders/new":Ni,"/ladders/:id":ki,"/ladders/:id/organise":Pi,"/ladders/:id/members/:username":Si,"/tournaments":As("openTournaments"),"/tournaments/new":As("openNewTournament"),"/tournaments/:id":As("openTournament"),"/tournaments/:id/settings":As("openTournamentSettings"),"/players/:username":Ri,"/inbox":wi,"/settings":Qn,"/settings/:section":Qn,"/rules/:title":Yi,"/learn/:title":di,"/sign-in":Zi,"/sign-up":Ji,"/forgot-password":zi};var xd=Cs("icons/icon.svg"),sn={"/ladders":o("Ladders"),"/tournaments":o("Tournaments")},or=!1;Me(()=>or=!1);function yc(){let{page:e,key:t,isLoading:s}=rn(),n=X.gamesAwaitingMe().length,r=e?o("{page} · Trunkline",{page:e.title}):o("Trunkline");return document.title=n?`(${n}) ${r}`:r,l`
    ${e&&!e.fullScreen?Sd(n):h}
    <div class="loading" ?hidden=${!s}></div>
    <main class=${e?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${e&&location.pathname in sn?Od():h}
      ${Ot(t,e?.view())}
    </main>
    <div class="notices" role="status">
      ${yr()?l`<p class="toast">${M("wifi-off")} ${o("Reconnecting…")}</p>`:h}
      ${ar()&&!or&&!e?.tellsOfSigningOut?Td():h}
      ${vr()}
    </div>
  `}async function wc(e){let t=Ce(e);!jn[e.type]||t===location.pathname||await rn().page?.tellsOf?.(e)||z(jn[e.type],t)}function Td(){let e=()=>{or=!0,E()};return l`<p class="toast">
    <span>${o("You have been signed out.")}</span>
    <a href=${ct("/sign-in")}>${o("Sign in")}</a>
    <button aria-label=${o("Dismiss the message")} @click=${e}>${M("x")}</button>
  </p>`}function Sd(e){return l`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${xd} alt="" width="32" height="32" />${o("Trunkline")}</a
      >
      <nav aria-label=${o("Main")}>
        ${ls("/","house",o("Play"),e)} ${ls("/tables","users",o("Tables"))}
        ${ls("/ladders","trophy",o("Compete"))}
        ${k()?[ls("/inbox","bell",o("Inbox"),X.unread),ls("/settings","settings",o("Settings"))]:ls("/sign-in","user",o("Sign in"))}
      </nav>
    </header>
  `}var Od=()=>l`
  <nav class="tabs" aria-label=${o("Ways to compete")}>
    ${Object.entries(sn).map(([e,t])=>l`<a href=${e} aria-current=${e===location.pathname?"page":h}>${t}</a>`)}
  </nav>
`;function ls(e,t,s,n=0){let r=`/${location.pathname.split("/")[1]}`,a=r===e||r in sn&&e in sn;return l`
    <a href=${e} aria-current=${a?"page":h}>
      ${M(t)}<span>${s}</span>
      ${n?l`<span class="count">${n>99?"99+":n}</span>`:h}
    </a>
  `}var Ad=1e3;hn();_r();cr(yc);var $c=Tr(gc);$r(wc);Br();Me(({here:e})=>e?E():et());addEventListener("resize",E);setInterval(()=>document.hidden||lr(),Ad);$c.then(()=>k()&&Ne()).then(E,()=>{});$c.then(Id).then(zs).catch(()=>{});async function Id(){let e="/service-worker.js",{trustedTypes:t}=window,s=t?.createPolicy("service-worker",{createScriptURL:()=>e});await navigator.serviceWorker.register(s?.createScriptURL("")??e)}
